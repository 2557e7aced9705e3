<script lang="ts">
  import type { Rulebook } from '../../rules/rulebook';
  import type { SheetNumbers } from '../../rules/stats';
  import { itemise } from '../../../../engine/total';

  let { book, defenses }: { book: Rulebook; defenses: SheetNumbers['defenses'] } = $props();
  const values = $derived(Object.values(defenses).flatMap((defense) => defense?.value ?? []));
  /** None stands out when all are equal. */
  const weakest = $derived(new Set(values).size > 1 ? Math.min(...values) : NaN);
</script>

<div class="intrigue-stack tight">
  <h3>Passive Defenses</h3>
  <div class="intrigue-grid" role="list">
    {#each book.approachesTo('engage') as { id, name } (id)}
      {const defense = $derived(defenses[id])}
      {const isWeakest = $derived(defense?.value === weakest)}
      <div role="listitem" class={{ isWeakest }} title={defense ? itemise(defense) : 'A stat is missing'}>
        <span>{name}</span>
        <b>{defense?.value ?? '?'}</b>
        {#if isWeakest}<small>weakest</small>{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .intrigue-grid {
    grid-template-columns: repeat(auto-fit, minmax(4.8rem, 1fr));
    gap: var(--size-4-1);
  }
  [role='listitem'] {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding-block: var(--size-4-1);
    border-radius: var(--radius-s);
    background: var(--background-secondary);
  }
  b {
    font-size: var(--font-ui-large);
  }
  div.isWeakest {
    box-shadow: inset 0 0 0 1px var(--text-warning);
  }
</style>
