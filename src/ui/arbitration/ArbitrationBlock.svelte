<script lang="ts">
  import { dispute } from '../../rules/arbitration/sheets';
  import { link } from '../../rules/properties';
  import { blockOptions } from '../block-options';
  import type { BlockProps } from '../feature';
  import { useHost } from '../host';
  import Mistakes from '../parts/Mistakes.svelte';
  import { playFrom } from '../scene/navigate';
  import Facts from './Facts.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { of: link() }, { source, path }));
  const note = $derived(host.live.note(dispute, read.options.of ?? path));
</script>

<div class="intrigue-stack">
  <Mistakes {read} {path} />
  {#if !note}
    <p class="intrigue-muted">No note has that name.</p>
  {:else if host.live.isReady()}
    <Facts {note} />
    {#if host.live.settings().playsArbitration}
      <div>
        <button onclick={() => playFrom(host, 'arbitration', note.path)}>Hold the arbitration</button>
      </div>
    {/if}
  {/if}
</div>
