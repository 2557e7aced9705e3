<script lang="ts">
  import { percent } from '../../../../dice/percent';
  import type { Scene } from '../../rules/state';
  import { prospects } from '../../rules/views/prospects';
  import type { OddsView } from '../../rules/views/choosing';
  import Cost from './Cost.svelte';

  /** What the roll could buy, before it is made. */
  let { scene, odds }: { scene: Scene; odds: OddsView } = $props();
  const rows = $derived(prospects(scene, odds));
</script>

{#if rows.length}
  <div class="intrigue-stack tight prospects">
    <small>What its successes can buy, and the chance of enough</small>
    {#each rows as { id, cost, text, chance, explained } (id)}
      <div class="intrigue-row nowrap" title={explained || undefined}>
        <Cost {cost} />
        <span class="intrigue-grow">{text}</span>
        <small>{percent(chance)}</small>
      </div>
    {/each}
  </div>
{/if}

<style>
  .prospects {
    padding-top: var(--size-4-2);
    border-top: 1px solid var(--background-modifier-border);
    font-size: var(--font-ui-smaller);
  }
</style>
