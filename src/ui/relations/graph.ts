// Who is drawn in a web, and with what between them.
import { compare, type Tie } from '../../play/ties';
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

export function graphOf(all: Tie[]): Graph {
  const degrees = new Map<Ref, number>();
  const count = (ref: Ref) => degrees.set(ref, (degrees.get(ref) ?? 0) + 1);
  for (const { holder, target } of all) {
    count(holder);
    count(target);
  }
  const ranked = [...degrees].sort((a, b) => b[1] - a[1] || compare(a[0], b[0]));
  const people = ranked.slice(0, MOST_PEOPLE).map(([ref]) => ref);
  const drawn = new Set(people);
  const ties = all.filter(
    ({ holder, target }) => holder !== target && drawn.has(holder) && drawn.has(target),
  );
  return { people, ties: ties.slice(0, MOST_TIES), leftOut: ranked.length - people.length };
}
