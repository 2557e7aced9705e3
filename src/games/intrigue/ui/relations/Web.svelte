<script lang="ts">
  import type { Query } from '../../relations/relations';
  import { plural } from '../../../../engine/log';
  import type { Ref } from '../../../../engine/ref';
  import { useHost } from '../../../../ui/host';
  import IconButton from '../../../../ui/parts/IconButton.svelte';
  import Arrows from './Arrows.svelte';
  import { grapher } from './graph';
  import { titleOf } from './scope';
  import Table from './Table.svelte';
  import Troubles from './Troubles.svelte';
  import WebCanvas from './WebCanvas.svelte';
  import { liveTies } from '../live';

  interface Props {
    query: Query;
    focus?: Ref;
    onfocus: (ref?: Ref) => void;
    /** With no note around it to scroll, the wheel zooms without a modifier. */
    ownsWheel?: boolean;
  }

  let { query, focus: asked, onfocus, ownsWheel }: Props = $props();
  const host = useHost();
  const graphOf = grapher();
  const MOST_LISTED = 25;
  const LEGEND = [
    ['Bond, thicker when stronger', 'bonds'],
    ['Strained', 'strained'],
    ['Leverage', 'leverage'],
  ] as const;

  // The one in focus may have been renamed since.
  const focus = $derived(asked && (host.live.renamedTo(asked) ?? asked));
  const isReady = $derived(host.live.isReady());
  const found = $derived(isReady ? liveTies(host, query) : { ties: [], troubled: [] });
  const ties = $derived(
    focus ? found.ties.filter(({ holder, target }) => holder === focus || target === focus) : found.ties,
  );
  const graph = $derived(graphOf(ties));
  const title = $derived(
    titleOf(host, 'Relationships', focus ? { near: query.near, characters: [focus] } : query),
  );
  const troubled = $derived(
    found.troubled.filter(({ path, broken }) => broken || !focus || graph.people.includes(path)),
  );

  async function find() {
    const people = new Set(found.ties.flatMap(({ holder, target }) => [holder, target]));
    const options = [...people].map((value) => ({ label: host.live.name(value), value }));
    const ref = await host.pick('Focus on…', options);
    if (ref) onfocus(ref);
  }
</script>

<div class="intrigue-stack tight">
  <div class="intrigue-row tight nowrap intrigue-corner">
    <h2 class="intrigue-grow">{title}</h2>
    {#if focus}<button type="button" onclick={() => onfocus()}>Show everyone</button>{/if}
    <IconButton icon="search" label="Focus on a character" disabled={!found.ties.length} onclick={find} />
  </div>
  {#if troubled.length}<Troubles notes={troubled} />{/if}
  {#if graph.people.length}
    <WebCanvas {graph} {focus} {onfocus} {ownsWheel} />
    <div class="intrigue-row legend">
      {#each LEGEND as [words, look] (look)}
        <small>
          <svg viewBox="0 -5 36 10" aria-hidden="true">
            <Arrows strokes={[{ look, width: 2.5, lines: 'M1 0H27', heads: 'M36 0L26 5V-5z' }]} />
          </svg>
          {words}
        </small>
      {/each}
      <small>Arrows point away from the holder.</small>
      {#if graph.leftOut}
        <small>
          {plural(graph.leftOut, 'character')} with fewer ties left out. Search to focus on anyone.
        </small>
      {/if}
    </div>
    {#each focus ? (['bonds', 'leverage'] as const) : [] as kind (kind)}
      {const listed = $derived(ties.filter((tie) => tie.kind === kind))}
      {#if listed.length}<Table {kind} ties={listed.slice(0, MOST_LISTED)} label={title} />{/if}
      {#if listed.length > MOST_LISTED}<small>And {listed.length - MOST_LISTED} more.</small>{/if}
    {/each}
  {:else}
    <p class="intrigue-muted">
      {host.live.isComplete()
        ? 'No Bonds or Leverage to draw. Add some in a Bond or Leverage table.'
        : 'Reading the vault…'}
    </p>
  {/if}
</div>

<style>
  .legend {
    gap: 2px var(--size-4-3);
  }
  svg {
    width: 36px;
    height: 10px;
  }
</style>
