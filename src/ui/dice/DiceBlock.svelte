<script lang="ts">
  import BlockRow from './BlockRow.svelte';
  import type { Spot } from './spot';

  let { rows }: { rows: { line: string; spot: Spot }[] } = $props();
</script>

<div class="intrigue-card intrigue-stack tight">
  {#each rows as row (row)}
    <BlockRow {...row} />
  {:else}
    <p class="intrigue-muted">Write one roll a line, as in “Sword: 1d8 + 2”.</p>
  {/each}
</div>
