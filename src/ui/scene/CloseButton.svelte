<script lang="ts">
  import type { RunningScene } from '../../play/scene/running-scene';
  import { useHost } from '../host';
  import { close } from './closing';

  let { running }: { running: RunningScene } = $props();
  const host = useHost();
</script>

<button class="mod-cta" data-next onclick={() => host.attempt(() => close(host, running))}>
  Close scene
</button>
