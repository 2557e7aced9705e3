import type { Span } from './error';
import type { Operator } from './operators';

export interface Stat extends Span {
  type: 'stat';
  /** As `statName` spells it. */
  name: string;
  /** Where the name starts, after any link. */
  nameFrom: number;
  /** The note's name or path in `[[Isolde#Past|the queen]].presence`; none for the note that holds the roll. */
  link?: string;
}

/** The faces from `low` to `high`, or all the others. */
export interface Condition {
  low: number;
  high: number;
  negated: boolean;
}

/** A reroll or an explosion, which one die may have up to `times` times. */
export interface Repeat {
  on: Condition;
  times: number;
}

export interface Selection {
  keeps: boolean;
  highest: boolean;
  count: number;
}

/** What follows the count in `4d6r!kh3>=5`. The modifiers apply in the order listed here. */
export interface DieRules {
  sides: number;
  /** The lowest face: 1, or −1 on a Fate die. */
  lowest: number;
  reroll?: Repeat;
  explode?: Repeat & { compounds: boolean };
  selections: Selection[];
  success?: Condition;
}

export interface DiceTerm extends Span {
  type: 'dice';
  count: Expression;
  rules: DieRules;
}

export interface Operation extends Span {
  type: 'operation';
  operator: Operator;
  left: Expression;
  right?: Expression;
}

export type Expression = (Span & { type: 'number'; value: number }) | Stat | DiceTerm | Operation;

/** `pool presence + persuasion vs 3`. Neither part holds dice. */
export interface Pool extends Span {
  type: 'pool';
  size: Expression;
  dc?: Expression;
}

/** `1d20 + 5 vs 15`. The DC holds no dice. */
export interface Check extends Span {
  type: 'check';
  roll: Expression;
  dc: Expression;
}

export type Tree = Expression | Pool | Check;

export const meets = (face: number, { low, high, negated }: Condition): boolean =>
  (face >= low && face <= high) !== negated;

/** What a kept die adds to its term: its face, or one for a success. */
export const score = (face: number, { success }: DieRules): number =>
  success ? +meets(face, success) : face;

/** Which of `count` dice are kept, as positions among them from lowest to highest. */
export function keptRange({ selections }: DieRules, count: number): [start: number, end: number] {
  let start = 0;
  let end = count;
  for (const { keeps, highest, count: named } of selections) {
    const dropped = keeps ? Math.max(0, end - start - named) : Math.min(end - start, named);
    if (keeps === highest) start += dropped;
    else end -= dropped;
  }
  return [start, end];
}

/** Every part of a tree, from left to right, each before its own parts. */
export function parts(tree: Tree | undefined): Tree[] {
  if (!tree) return [];
  switch (tree.type) {
    case 'operation':
      return [tree, ...parts(tree.left), ...parts(tree.right)];
    case 'dice':
      return [tree, ...parts(tree.count)];
    case 'pool':
      return [tree, ...parts(tree.size), ...parts(tree.dc)];
    case 'check':
      return [tree, ...parts(tree.roll), ...parts(tree.dc)];
    default:
      return [tree];
  }
}
