// A Bond or a Leverage token as a row of a table, and the orders that rows come in.
import type { Character } from '../rules/notes';
import { nameOf, type Ref } from '../../../engine/ref';

export type TieKind = 'bonds' | 'leverage';

export interface Tie {
  id: string;
  kind: TieKind;
  holder: Ref;
  target: Ref;
  /** Its key on the holder's sheet. */
  key: string;
  /** Whether a PC holds it. */
  player: boolean;
  /** A Bond at 0, or a burned token. */
  spent: boolean;
  rating: number;
  strained: boolean;
  secret: string;
  fake: boolean;
  /** The two names, as `sortable` spells them. */
  holderName: string;
  targetName: string;
}

/** Text that plain comparison orders as a reader would. A collator takes ten times as long over a big table. */
export const sortable = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(8, '0'));

export function tiesOf(holder: Ref, { bonds, leverage, player }: Character): Tie[] {
  const holderName = sortable(nameOf(holder));
  const tie = (kind: TieKind, key: string, target: Ref, facts: Partial<Tie>): Tie => ({
    id: [kind, holder, key].join('\n'),
    kind,
    holder,
    target,
    key,
    player,
    spent: false,
    rating: 0,
    strained: false,
    secret: '',
    fake: false,
    holderName,
    targetName: sortable(nameOf(target)),
    ...facts,
  });
  return [
    ...Object.entries(bonds).map(([key, { with: other, rating, strained }]) =>
      tie('bonds', key, other, { rating, strained, spent: !rating }),
    ),
    ...Object.entries(leverage).map(([key, { over, secret, fake, burned }]) =>
      tie('leverage', key, over, { secret, fake, spent: burned }),
    ),
  ];
}

export const compare = (a: string, b: string): number => (a === b ? 0 : a < b ? -1 : 1);

const byHolder = (a: Tie, b: Tie) =>
  compare(a.holderName, b.holderName) ||
  compare(a.holder, b.holder) ||
  compare(a.targetName, b.targetName) ||
  compare(a.id, b.id);

/** No two ties are equal in any order, so each has one place. */
export const ORDERS = {
  holder: byHolder,
  target: (a: Tie, b: Tie) =>
    compare(a.targetName, b.targetName) || compare(a.target, b.target) || byHolder(a, b),
  rating: (a: Tie, b: Tie) => b.rating - a.rating || byHolder(a, b),
};

export type Order = keyof typeof ORDERS;

/** Where a tie is, or belongs, in a list that is in that order. */
export function placeIn(ties: Tie[], tie: Tie, order: Order): number {
  let [low, high] = [0, ties.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ORDERS[order](ties[middle] ?? tie, tie) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
