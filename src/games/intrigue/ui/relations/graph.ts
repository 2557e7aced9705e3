// Who is drawn in a web, and with what between them.
import type { Tie } from '../../relations/ties';
import type { Ref } from '../../../../engine/ref';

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

/** Who is drawn, and the positions in `ties` of those between them. */
function outline(ties: Tie[]) {
  const ranked = byDegree(ties);
  const people = ranked.slice(0, MOST_PEOPLE);
  const drawn = new Set(people);
  const positions = ties.flatMap(({ holder, target }, i) =>
    drawn.has(holder) && drawn.has(target) && holder !== target ? i : [],
  );
  return { people, positions: positions.slice(0, MOST_TIES), leftOut: ranked.length - people.length };
}

/** Gives the graph of some ties. While only their values change, `people` stays the same list. */
export function grapher(): (ties: Tie[]) => Graph {
  let last: Tie[] = [];
  let known = outline(last);
  return (all) => {
    const joinsTheSame = (tie: Tie, i: number) => tie === last[i] || tie.id === last[i]?.id;
    if (all.length !== last.length || !all.every(joinsTheSame)) known = outline(all);
    last = all;
    return {
      people: known.people,
      ties: known.positions.flatMap((i) => all[i] ?? []),
      leftOut: known.leftOut,
    };
  };
}
