import type { Ref } from '../../../../engine/ref';
import type { Host } from '../../../../ui/host';
import type { Tie } from '../../relations/ties';
import { liveFactions } from '../live';

/** A table's ties by their holders' `property`, and the group of each person at either end. */
export function groupingBy(host: Host, property: string, ties: Tie[]) {
  const people = [...new Set(ties.flatMap(({ holder, target }) => [holder, target]))];
  const groups = liveFactions(host).grouped(people, (ref) => ref, property);
  const places = new Map(groups.flatMap(({ items }, i) => items.map((ref) => [ref, i])));
  const byGroup = (a: Ref, b: Ref) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  return {
    ties: ties.toSorted((a, b) => byGroup(a.holder, b.holder)),
    byGroup,
    groupOf: (ref: Ref) => groups[places.get(ref) ?? -1]?.name ?? '',
  };
}

export type Grouping = ReturnType<typeof groupingBy>;
