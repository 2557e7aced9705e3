// Who is drawn in a web, and with what between them.
import type { Tie } from '../../play/ties';
import type { Ref } from '../../rules/ref';

const MOST_PEOPLE = 250;
const MOST_TIES = 2000;

export interface Graph {
  /** The best connected come first. */
  people: Ref[];
  ties: Tie[];
  /** How many more people there are than can be drawn. */
  leftOut: number;
}

function byDegree(ties: Tie[]): Ref[] {
  const degrees = new Map<Ref, number>();
  const count = (ref: Ref) => degrees.set(ref, (degrees.get(ref) ?? 0) + 1);
  for (const { holder, target } of ties) {
    count(holder);
    count(target);
  }
  return [...degrees].sort((a, b) => b[1] - a[1]).map(([ref]) => ref);
}

/** Gives the graph of some ties. While only their values change, people aren't ranked again. */
export function grapher(): (ties: Tie[]) => Graph {
  let last: Tie[] = [];
  let ranked: Ref[] = [];
  return (all) => {
    const joinsTheSame = (tie: Tie, i: number) => tie === last[i] || tie.id === last[i]?.id;
    if (all.length !== last.length || !all.every(joinsTheSame)) ranked = byDegree(all);
    last = all;
    const people = ranked.slice(0, MOST_PEOPLE);
    const drawn = new Set(people);
    const ties = all.filter(
      ({ holder, target }) => drawn.has(holder) && drawn.has(target) && holder !== target,
    );
    return { people, ties: ties.slice(0, MOST_TIES), leftOut: ranked.length - people.length };
  };
}
