<script lang="ts">
  import type { Session } from '../../play/session';
  import { useHost } from '../host';
  import { close } from './closing';

  let { session }: { session: Session } = $props();
  const host = useHost();
</script>

<button class="mod-cta" data-next onclick={() => host.attempt(() => close(host, session))}>
  Close scene
</button>
