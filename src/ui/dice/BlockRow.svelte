<script lang="ts">
  import { onMount } from 'svelte';
  import { DiceError } from '../../dice/error';
  import { countsSuccesses } from '../../dice/parse';
  import { readBlockLine } from '../../notes/rolls/find-rolls';
  import { useHost } from '../host';
  import Icon from '../parts/Icon.svelte';
  import Renamed from '../parts/notes/Renamed.svelte';
  import { flash } from './flash';
  import { doubtsIn, headline, liveScope, tryOdds, tryRoll, tryStats } from './inspect';
  import Mistake from './Mistake.svelte';
  import Odds from './Odds.svelte';
  import Result from './Result.svelte';
  import type { Spot } from './spot';

  let { line, spot }: { line: string; spot: Spot } = $props();
  const host = useHost();
  const { label, expression } = $derived(readBlockLine(line));
  const scope = () => liveScope(host, spot.path());
  const stats = $derived(tryStats(expression, scope()));
  const odds = $derived(tryOdds(expression, scope()));
  // Reading the stats follows every link, so this is worked out again whenever they are.
  const doubts = $derived(stats && doubtsIn(host, spot.path(), expression));
  let result: string | DiceError | undefined = $state();
  let open = $state(false);
  let output: HTMLElement | undefined = $state();

  onMount(() => spot.recall((shown) => (result = shown?.result)));

  function roll() {
    result = tryRoll(expression, scope());
    flash(output);
    if (typeof result === 'string') spot.remember({ result });
  }
</script>

<div class="intrigue-stack tight">
  {#if stats instanceof DiceError}
    <div>{label} <Mistake {expression} mistake={stats} /></div>
  {:else}
    <div class="intrigue-row nowrap">
      <button type="button" class="intrigue-choice intrigue-grow" onclick={roll}>
        <Icon name="dices" />
        <span>
          <span class="title">{label || expression}</span>
          {#if label}<small>{expression}</small>{/if}
          {#if countsSuccesses(expression)}<small>counts successes</small>{/if}
        </span>
      </button>
      <button type="button" class="clickable-icon" aria-expanded={open} onclick={() => (open = !open)}>
        {odds instanceof DiceError ? 'No odds' : headline(odds)}
        <Icon name="chart-column" />
      </button>
    </div>
    <div role="status" bind:this={output}>
      {#if result instanceof DiceError}
        <Mistake {expression} mistake={result} />
      {:else if result}
        <Result {expression} {result} />
      {/if}
    </div>
    {#if open}<Odds {odds} />{/if}
  {/if}
  {#each doubts as { doubt, repair, release } (doubt.linkpath)}<Renamed {doubt} {repair} {release} />{/each}
</div>

<style>
  [role='status'] > :global(*) {
    margin-bottom: var(--size-4-2);
  }
  .clickable-icon {
    flex: none;
    justify-content: end;
    color: var(--text-muted);
    opacity: 1;
  }
  @container (width > 24rem) {
    .clickable-icon {
      min-width: 9em;
    }
  }
</style>
