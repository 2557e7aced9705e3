<script lang="ts">
  import { refsOf } from '../../play/save/facts';
  import type { History } from '../../play/journal/history';
  import { useHost } from '../host';
  import Clocks from './Clocks.svelte';
  import { liveClocks } from './clocks';

  /** Shown once a scene has ended. */
  let { history }: { history: History } = $props();
  const host = useHost();
  const notes = $derived(liveClocks(host, host.live.homeOf(history.log ?? '', refsOf(history.saved))));
</script>

{#if notes.length}
  <h3>Does this advance a clock?</h3>
  <Clocks {notes} />
{/if}
