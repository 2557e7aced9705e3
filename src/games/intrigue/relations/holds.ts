// How much hold people and factions have on one another.
import { memo } from '../../../engine/maps';
import type { Ref } from '../../../engine/ref';
import { byGroup } from './factions';
import { compare, sortable, type Tie } from './ties';

const TOKEN_STRENGTH = 3;

/** A spent or strained Bond and a burned token hold nothing. */
export function strengthOf({ kind, spent, strained, rating, holder, target }: Tie): number {
  if (spent || strained || holder === target) return 0;
  return kind === 'bonds' ? rating : TOKEN_STRENGTH;
}

/** Those who hold the most, as holders, or are the most exposed, as targets. */
export function standings(ties: Tie[], end: 'holder' | 'target', most: number): [Ref, number][] {
  const totals = new Map<Ref, number>();
  for (const tie of ties) totals.set(tie[end], (totals.get(tie[end]) ?? 0) + strengthOf(tie));
  // Sorting thousands for the sake of a few would cost a frame.
  let top: [Ref, number][] = [];
  for (const entry of totals) {
    if (entry[1] <= (top[most - 1]?.[1] ?? 0)) continue;
    top = [...top, entry].sort((a, b) => b[1] - a[1]).slice(0, most);
  }
  return top.sort((a, b) => b[1] - a[1] || compare(a[0], b[0]));
}

/** The ties from each faction to each. Someone in several counts for each of them. */
export function factionHolds(ties: Tie[], groupsOf: (ref: Ref) => string[]) {
  const names = new Map<string, string>();
  const keysOf = memo((ref: Ref) => {
    const own = groupsOf(ref);
    for (const name of own) if (!names.has(sortable(name))) names.set(sortable(name), name);
    return [...new Set(own.map(sortable))];
  });
  const cells = new Map<string, Tie[]>();
  for (const tie of ties) {
    const [from, to] = [keysOf(tie.holder), keysOf(tie.target)];
    for (const cell of strengthOf(tie) ? from.flatMap((a) => to.map((b) => `${a}\n${b}`)) : [])
      if (!cells.get(cell)?.push(tie)) cells.set(cell, [tie]);
  }
  const between = (from: string, to: string) => cells.get(`${from}\n${to}`) ?? [];
  return {
    factions: [...names].map(([key, name]) => ({ key, name })).sort(byGroup),
    between,
    hold: (from: string, to: string) => between(from, to).reduce((all, tie) => all + strengthOf(tie), 0),
  };
}
