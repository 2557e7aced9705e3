<script lang="ts">
  import { link } from '../../engine/note-schema';
  import { blockOptions } from '../block-options';
  import type { BlockProps } from '../feature';
  import { useHost } from '../host';
  import Mistakes from '../parts/notes/Mistakes.svelte';
  import Campaign from './Campaign.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { of: link() }, { source, path }));
  const near = $derived(read.options.of ?? path);
</script>

<div class="intrigue-stack">
  <Mistakes {read} {path} />
  {#if near === path || host.notes.exists(near)}
    <Campaign {near} />
  {:else}
    <p class="intrigue-muted">No note has that name.</p>
  {/if}
</div>
