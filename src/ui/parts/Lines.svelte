<script lang="ts">
  import type { Line } from '../../engine/log';
  import Words from './Words.svelte';

  let { lines }: { lines: Line[] } = $props();
</script>

{#each lines as line, i (i)}
  <div class={{ detail: line.detail }}><Words parts={line.parts} /></div>
{/each}

<style>
  div {
    margin-top: var(--size-4-1);
    user-select: text;
  }
  .detail {
    margin-top: 0;
    padding-inline-start: var(--size-4-3);
    border-inline-start: 2px solid var(--background-modifier-border);
    color: var(--text-muted);
  }
</style>
