<script lang="ts">
  import { percent } from '../../../dice/percent';
  import { labelledAs } from '../../labelled';

  /** Chances as columns, scaled to the likeliest. Give it no more than about 40. */
  interface Props {
    label: string;
    bars: { label: string | number; chance: number; faint?: boolean }[];
  }

  let { label, bars }: Props = $props();
  const tallest = $derived(Math.max(...bars.map(({ chance }) => chance)) || 1);
  // Long labels on many columns would run into one another in a sidebar.
  const isCrowded = $derived(bars.length > 10 && String(bars.at(-1)?.label).length > 3);
  const labelEvery = $derived(Math.ceil(bars.length / (isCrowded ? 5 : 10)));
</script>

<div class="intrigue-chart" role="list" {@attach labelledAs(label)}>
  {#each bars as bar, i (i)}
    <div role="listitem" aria-label="{bar.label}: {percent(bar.chance)}">
      {#if bars.length <= 10}<small>{percent(bar.chance)}</small>{/if}
      <i class={{ faint: bar.faint }} style:--share={bar.chance / tallest}></i>
      <small class="axis">{i % labelEvery || (isCrowded && !i) ? '' : bar.label}</small>
    </div>
  {/each}
</div>

<style>
  .intrigue-chart {
    display: flex;
    align-items: end;
    gap: 2px;
  }
  [role='listitem'] {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    max-width: var(--size-4-16);
    white-space: nowrap;
  }
  i {
    width: 100%;
    height: calc(1px + var(--share) * var(--chart-height, var(--size-4-16)));
    border-radius: 2px 2px 0 0;
    background: var(--color-purple);
  }
  .faint {
    background: var(--text-faint);
  }
  .axis {
    height: 1lh;
    color: var(--text-normal);
  }
</style>
