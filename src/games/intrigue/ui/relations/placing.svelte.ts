import { untrack } from 'svelte';
import type { Ref } from '../../../../engine/ref';
import type { Graph } from './graph';
import { layOut, type Layout } from './layout';
import type { Host } from '../../../../ui/host';

interface Placed {
  layout: Layout;
  /** What the layout was last started afresh for. The view is fitted again when this changes. */
  start: { focus?: Ref; size: number };
}

/** Keeps a layout for a changing graph. People stay where they are unless the cast grows by half. */
export function placing(
  { pause, resolver }: Pick<Host, 'pause' | 'resolver'>,
  wanted: () => { graph: Graph; focus?: Ref },
) {
  let placed = $state.raw<Placed>();
  let tidyings = $state(0);
  let tidied = 0;

  /** A renamed note keeps its place. */
  const followRenames = (layout: Layout): Layout =>
    new Map([...layout].map(([ref, point]) => [resolver.renamedTo(ref) ?? ref, point]));

  $effect(() => {
    const { graph, focus } = wanted();
    const tidying = tidyings;
    const last = untrack(() => placed);
    const isCurrent = last && last.start.focus === focus && tidied === tidying;
    if (isCurrent && graph.people.every((ref) => last.layout.has(ref))) return undefined;

    const stays = isCurrent && graph.people.length <= last.start.size * 1.5;
    const kept: Layout = stays ? followRenames(last.layout) : new Map();
    let isWanted = true;
    // The pause first lets the change itself be painted.
    void pause()
      .then(() => (isWanted ? layOut(graph, { kept, focus, pause, wanted: () => isWanted }) : undefined))
      .then((layout) => {
        if (!layout || !isWanted) return;
        tidied = tidying;
        placed = { layout, start: stays ? last.start : { focus, size: graph.people.length } };
      });
    return () => void (isWanted = false);
  });

  return { now: () => placed, tidy: () => void tidyings++ };
}
