<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';

  /** A table whose rows each draw their own cells. */
  let { heads, rows, cells }: { heads: string[]; rows: Row[]; cells: Snippet<[Row, number]> } = $props();
</script>

<div class="intrigue-scroll" data-ignore-swipe="true">
  <table class="intrigue-table">
    <thead>
      <tr>
        {#each heads as head, i (i)}<th>{head}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, i (i)}<tr>{@render cells(row, i)}</tr>{/each}
    </tbody>
  </table>
</div>

<style>
  /* Four or five columns have to fit a sidebar. */
  :global(.intrigue.intrigue) .intrigue-table.intrigue-table :global(:is(th, td)) {
    padding-inline: var(--size-4-1);
  }
  thead {
    font-size: var(--font-ui-smaller);
  }
</style>
