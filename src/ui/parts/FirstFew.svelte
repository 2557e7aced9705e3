<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  /** The first few of a list that may be long. */
  let { items, row }: { items: Item[]; row: Snippet<[Item]> } = $props();
  const STEP = 50;
  let shown = $state(8);
</script>

{#each items.slice(0, shown) as item, i (i)}{@render row(item)}{/each}
{#if items.length > shown}
  <div>
    <button class="intrigue-chip" data-repeats onclick={() => (shown += STEP)}>
      Show {Math.min(STEP, items.length - shown)} more
    </button>
  </div>
{/if}
