<script lang="ts">
  import type { Tie } from '../../relations/ties';
  import Table from './Table.svelte';

  /** A few Bonds and tokens, each kind in its own table. */
  let { ties, label }: { ties: Tie[]; label: string } = $props();
  const MOST_LISTED = 25;
</script>

{#each ['bonds', 'leverage'] as const as kind (kind)}
  {const listed = $derived(ties.filter((tie) => tie.kind === kind))}
  {#if listed.length}<Table {kind} ties={listed.slice(0, MOST_LISTED)} {label} />{/if}
  {#if listed.length > MOST_LISTED}<small>And {listed.length - MOST_LISTED} more.</small>{/if}
{/each}
