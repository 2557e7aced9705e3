<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ref } from '../../../../engine/ref';
  import { useHost } from '../../../../ui/host';
  import Portrait from '../../../../ui/parts/notes/Portrait.svelte';
  import { standings } from '../../relations/holds';
  import type { Tie } from '../../relations/ties';

  let { ties, onchoose }: { ties: Tie[]; onchoose: (ref: Ref) => void } = $props();
  const { live } = useHost();
  /** Summing a big campaign takes a frame of its own, so a change is painted first. */
  let summed = $state.raw(untrack(() => ties));
  $effect(() => {
    const latest = ties;
    const timer = window.setTimeout(() => (summed = latest), 50);
    return () => window.clearTimeout(timer);
  });
  const LISTS = [
    ['Holds the most', 'holder'],
    ['Most exposed', 'target'],
  ] as const;
</script>

<div class="intrigue-grid">
  {#each LISTS as [title, end] (end)}
    {const top = $derived(standings(summed, end, 3))}
    {#if top.length}
      <div class="intrigue-stack tight">
        <h3>{title}</h3>
        {#each top as [ref, hold] (ref)}
          <button type="button" class="intrigue-choice" onclick={() => onchoose(ref)}>
            <Portrait of={ref} />
            <span class="intrigue-grow intrigue-clip">{live.name(ref)}</span>
            <b>{hold}</b>
          </button>
        {/each}
      </div>
    {/if}
  {/each}
</div>

<style>
  .intrigue-grid {
    --column: 10rem;
    --avatar-size: var(--size-4-6);
    grid-template-columns: repeat(auto-fit, minmax(min(var(--column), 100%), 1fr));
    gap: var(--size-4-3);
  }
</style>
