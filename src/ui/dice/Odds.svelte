<script lang="ts">
  import { DiceError } from '../../dice/error';
  import type { RollOdds } from '../../dice/roll-odds';
  import { numberText } from '../../notes/rolls/kept-roll';
  import { plural } from '../../engine/log';
  import Chance from '../parts/dice/Chance.svelte';
  import Chart from '../parts/dice/Chart.svelte';
  import NumberField from '../parts/fields/NumberField.svelte';
  import { barsOf, MEASURES, type Measure } from './bars';

  /** `brief` is for a tooltip, which can have no controls. */
  let { odds, brief }: { odds: RollOdds | DiceError; brief?: boolean } = $props();
  let measure: Measure = $state('Exactly');
  let asked: number | null = $state(null);

  function facts({ pool, stats, min, max, mean, cut }: RollOdds): string[] {
    const [low, high] = [min, max].map(numberText);
    const ends = cut ? (cut.at === max ? `${low} or more` : `${high} or less`) : `From ${low} to ${high}`;
    const range = pool ? `${plural(pool.dice, 'die', 'dice')}, succeeding on ${pool.hitsOn}+` : ends;
    return [
      `${range}, mean ${numberText(+mean.toFixed(2))}`,
      stats
        .map(({ link, label, value }) => `${link ? `${link}’s ` : ''}${label} ${numberText(value)}`)
        .join(', '),
      cut
        ? `The odds stop at ${numberText(cut.at)}, leaving out a chance of ${cut.beyond.toExponential(1)}.`
        : '',
    ].filter(Boolean);
  }
</script>

<div class="intrigue-stack">
  {#if odds instanceof DiceError}
    {odds.message}
    {odds.fix}
  {:else}
    {const { chance, dc } = $derived(odds.check ?? odds.pool ?? { chance: undefined, dc: undefined })}
    {#if chance !== undefined}<Chance label="Meets DC {dc}" {chance} />{/if}
    <div>
      {#each facts(odds) as fact, i (i)}<div class={{ 'intrigue-muted': i }}>{fact}</div>{/each}
    </div>
    <Chart label="Chances: {measure.toLowerCase()}" bars={barsOf(odds, measure, dc)} />
    {#if !brief}
      <div class="intrigue-row tight">
        {#each Object.keys(MEASURES) as Measure[] as name (name)}
          <button
            type="button"
            class="intrigue-chip"
            aria-pressed={name === measure}
            onclick={() => (measure = name)}
          >
            {name}
          </button>
        {/each}
        <NumberField
          label="Total"
          placeholder="Total"
          bare
          value={asked}
          onchange={(total) => (asked = total)}
        />
      </div>
      {#if asked !== null}<Chance label="{measure} {asked}" chance={MEASURES[measure](odds, asked)} />{/if}
    {/if}
  {/if}
</div>

<style>
  :global(.intrigue-odds-tip) {
    position: fixed;
    z-index: var(--layer-tooltip);
    box-sizing: border-box;
    width: min(20rem, 100vw - var(--size-4-3));
    box-shadow: var(--shadow-s);
    pointer-events: none;
  }
</style>
