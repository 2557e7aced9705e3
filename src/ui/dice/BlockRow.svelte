<script lang="ts">
  import { onMount } from 'svelte';
  import { DiceError } from '../../dice/error';
  import { readBlockLine } from '../../notes/rolls/find-rolls';
  import type { Shown } from '../../notes/rolls/place-rolls';
  import { readRequest } from '../../notes/rolls/request';
  import type { OpenTable } from '../../play/tables/open-table';
  import { useHost } from '../host';
  import Icon from '../parts/Icon.svelte';
  import Renamed from '../parts/notes/Renamed.svelte';
  import { flash } from './flash';
  import { doubtsIn, headline, liveScope, tryOdds, tryStats } from './inspect';
  import Mistake from './Mistake.svelte';
  import Odds from './Odds.svelte';
  import Outcome from './Outcome.svelte';
  import { captionOf, tryRequest, tryTable } from './rolling';
  import type { Spot } from './spot';
  import TableOdds from './TableOdds.svelte';
  import { flawsOf, watchTable } from './watch-table';

  let { line, spot }: { line: string; spot: Spot } = $props();
  const host = useHost();
  const { label, expression } = $derived(readBlockLine(line));
  const request = $derived(readRequest(expression));
  const { draw, dice } = $derived(request);
  const scope = () => liveScope(host, spot.path());
  let table = $state.raw<OpenTable | DiceError>();
  const read = $derived(draw ? table : (request.mistake ?? tryStats(dice, scope())));
  const odds = $derived(draw ? undefined : tryOdds(dice, scope()));
  const [caption, aside] = $derived(captionOf(request, scope()));
  // Reading the stats or the table follows every link, so this is worked out again whenever they are.
  const doubts = $derived(read && doubtsIn(host, spot.path(), expression));
  let shown = $state.raw<Shown | DiceError>();
  let open = $state(false);
  let output: HTMLElement | undefined = $state();

  onMount(() => spot.recall((now) => (shown = now)));
  onMount(() => draw && watchTable(host, draw, spot.path, (now) => (table = now)));

  async function roll() {
    shown = await tryRequest(host, request, spot.path());
    flash(output);
    if (!(shown instanceof DiceError)) spot.remember(shown);
  }

  async function toggle() {
    open = !open;
    if (open && draw) table = await tryTable(host, draw, spot.path());
  }
</script>

<div class="intrigue-stack tight">
  {#if read instanceof DiceError}
    <div>{label} <Mistake expression={dice} mistake={read} /></div>
  {:else}
    <div class="intrigue-row nowrap">
      <button type="button" class="intrigue-choice intrigue-grow" onclick={roll}>
        <Icon name="dices" />
        <span>
          <span class="title">{label || caption || request.name}</span>
          {#if label && caption}<small>{caption}</small>{/if}
          {#if aside}<small>{aside}</small>{/if}
          {#if flawsOf(table)}<small>{flawsOf(table)}</small>{/if}
        </span>
      </button>
      <button type="button" class="clickable-icon" aria-expanded={open} onclick={toggle}>
        {!odds ? 'Chances' : odds instanceof DiceError ? 'No odds' : headline(odds)}
        <Icon name="chart-column" />
      </button>
    </div>
    <div role="status" bind:this={output}>
      {#if shown instanceof DiceError}
        <Mistake expression={dice} mistake={shown} />
      {:else if shown}
        <Outcome expression={dice} {shown} path={spot.path()} />
      {/if}
    </div>
    {#if open && odds}<Odds {odds} />{:else if open && table}<TableOdds {table} />{/if}
  {/if}
  {#each doubts ?? [] as { doubt, repair, release } (doubt.linkpath)}<Renamed
      {doubt}
      {repair}
      {release}
    />{/each}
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
