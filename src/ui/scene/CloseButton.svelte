<script lang="ts">
  import type { ReadableScene } from '../../play/scene/running-scene';
  import { useHost } from '../host';
  import { close } from './closing';

  let { running }: { running: ReadableScene } = $props();
  const host = useHost();

  async function closeIt() {
    const open = host.scenes.all().find((scene) => scene === running);
    if (open) await close(host, open);
  }
</script>

<button class="mod-cta" data-next onclick={() => host.attempt(closeIt)}> Close scene </button>
