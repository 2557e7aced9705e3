import { untrack } from 'svelte';
import { nameOf, type Ref } from '../../../../engine/ref';
import type { Arrangement, Spot } from '../../../../play/arrangements';
import type { Host } from '../../../../ui/host';
import { track } from '../../../../ui/live';
import { nearestFree, type Point } from './geometry';
import { CLEARANCE } from './curves';
import type { Graph } from './graph';
import { layOut } from './layout';

interface Placed {
  places: Arrangement;
  view: string;
  /** A new object for each fresh layout, which is fitted to the frame. */
  start: object;
}

export interface ToPlace {
  graph: Graph;
  /** Names the arrangement. Webs with the same options share one. */
  view: string;
  groupOf: (ref: Ref) => string;
}

/** Someone whose note was just made or deleted is still the same person. */
function inherited(people: Ref[], places: Map<Ref, Spot>): Map<Ref, Spot> {
  const present = new Set(people);
  for (const ref of people.filter((each) => !places.has(each))) {
    const [former, spot] =
      [...places].find(([other]) => !present.has(other) && nameOf(other) === nameOf(ref)) ?? [];
    if (former && spot) places.set(ref, spot).delete(former);
  }
  return places;
}

/** Keeps a place for everyone in a changing graph. Nobody moves until the GM tidies, or a crowd arrives at once. */
export function placing(
  { pause, arrangements }: Pick<Host, 'pause' | 'arrangements'>,
  wanted: () => ToPlace,
) {
  let placed = $state.raw<Placed>();
  let tidyings = $state(0);
  let tidied = 0;
  const MOST_NEWCOMERS = 4;

  const among = (people: Ref[], places: Arrangement): Arrangement =>
    new Map(people.flatMap((ref) => (places.has(ref) ? [[ref, places.get(ref) as Spot]] : [])));

  $effect(() => {
    const { graph, view, groupOf } = wanted();
    const { people } = graph;
    const tidying = tidyings;
    if (!people.length) return undefined;
    track(arrangements.onChange);
    const last = untrack(() => (placed?.view === view ? placed : undefined));
    const known = inherited(
      people,
      new Map([...(last?.places ?? []), ...among(people, arrangements.of(view))]),
    );
    const newcomers = people.filter((ref) => !known.has(ref)).length;
    const isAfresh = tidied !== tidying || newcomers > Math.max(MOST_NEWCOMERS, people.length / 2);
    const kept = isAfresh ? new Map([...known].filter(([, { isPinned }]) => isPinned)) : known;

    function use(places: Arrangement): void {
      const keep = tidied === tidying ? arrangements.remember : arrangements.arrange;
      tidied = tidying;
      keep(view, among(people, places));
      placed = { places, view, start: last && !isAfresh ? last.start : {} };
    }
    if (!isAfresh && !newcomers) {
      if (!last || people.some((ref) => known.get(ref) !== last.places.get(ref))) use(known);
      return undefined;
    }
    let isWanted = true;
    // The pause first lets the change itself be painted.
    void pause()
      .then(() => (isWanted ? layOut(graph, { kept, groupOf, pause, wanted: () => isWanted }) : undefined))
      .then((places) => places && isWanted && use(places));
    return () => void (isWanted = false);
  });

  function change(refs: Ref[], to: (spot: Spot) => Spot): void {
    const places = among(refs, placed?.places ?? new Map());
    if (placed) arrangements.arrange(placed.view, new Map([...places].map(([ref, spot]) => [ref, to(spot)])));
  }

  return {
    now: () => placed,
    isBusy: () =>
      placed?.view !== wanted().view || wanted().graph.people.some((ref) => !placed?.places.has(ref)),
    tidy: () => void tidyings++,
    isPinned: (ref: Ref) => Boolean(placed?.places.get(ref)?.isPinned),
    setPinned: (refs: Ref[], isPinned: boolean) => change(refs, (spot) => ({ ...spot, isPinned })),

    /** Leaves room for a line to pass between any two people. */
    pinAt(ref: Ref, point: Point): void {
      const others = among(
        wanted().graph.people.filter((other) => other !== ref),
        placed?.places ?? new Map(),
      );
      const { x, y } = nearestFree(point, [...others.values()], 2 * CLEARANCE + 4);
      change([ref], () => ({ x: Math.round(x), y: Math.round(y), isPinned: true }));
    },
  };
}

export type Placing = ReturnType<typeof placing>;
