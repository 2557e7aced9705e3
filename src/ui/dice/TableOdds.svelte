<script lang="ts">
  import { DiceError } from '../../dice/error';
  import { chancesOf, type OpenTable } from '../../play/tables/open-table';
  import { plainWords } from './rolling';

  /** `brief` is for a tooltip, which can't be scrolled. */
  let { table, brief }: { table: OpenTable | DiceError; brief?: boolean } = $props();
  const rows = $derived(table instanceof DiceError ? [] : chancesOf(table));
  const shown = $derived(rows.slice(0, brief ? 20 : 200));
  const rest = $derived(rows.slice(shown.length));
  const percentOf = (chance = 0) => `${+(chance * 100).toPrecision(3)}%`;
  const areAlike = $derived(new Set(rest.map(({ chance }) => percentOf(chance))).size === 1);
</script>

<div>
  {#if table instanceof DiceError}
    {table.message}
    {table.fix}
  {:else}
    {#each shown as { text, chance }, i (i)}
      <div class="intrigue-row nowrap">
        {#if table.lookup}<small>{plainWords(table.lookup.rows[i]?.label ?? '')}</small>{/if}
        <span class="intrigue-grow intrigue-clip">{plainWords(text)}</span>
        <b>{percentOf(chance)}</b>
      </div>
    {/each}
    {#if rows.length > shown.length}
      <small>And {rest.length} more rows{areAlike ? `, each ${percentOf(rest[0]?.chance)}` : ''}.</small>
    {/if}
  {/if}
</div>

<style>
  .intrigue-row > :is(small, b) {
    flex: none;
    min-width: 4.5em;
  }
  b {
    text-align: end;
  }
</style>
