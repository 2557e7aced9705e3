import type { Span } from './error';
import { checkCount } from './limits';
import { evaluate } from './operators';
import { prepare, statAt, type PoolSize, type StatUsed } from './prepare';
import type { Dice } from './random';
import type { Scope } from './scope';
import { keptRange, meets, score, type DiceTerm, type DieRules, type Stat } from './tree';

export interface RolledDie {
  /** From −1 to 1 on a Fate die. */
  face: number;
  sides: number;
  /** It doesn't count: the next die took its place. */
  rerolled: boolean;
  /** It earned the next die. */
  exploded: boolean;
  dropped: boolean;
  /** Of a run of dice that `!!` adds together, only the last is marked. */
  success: boolean;
}

/** The dice of one term, such as `4d6kh3`, in the order rolled. */
interface RolledTerm extends Span {
  rules: DieRules;
  dice: RolledDie[];
  value: number;
}

export interface Roll {
  /** For a pool, its successes. */
  total: number;
  /** Every die rolled, in order. */
  faces: number[];
  terms: RolledTerm[];
  stats: StatUsed[];
  pool?: PoolSize & { met?: boolean };
  /** For dice against a DC. */
  check?: { dc: number; met: boolean };
}

/** What keeping and counting treat as one die: a die, or a run of them added up by `!!`. */
interface Result {
  value: number;
  last: RolledDie;
  earlier?: Result;
}

function rollTerm({ from, to }: Span, rules: DieRules, count: number, source: Dice): RolledTerm {
  const { sides, lowest, reroll, explode } = rules;
  const dice: RolledDie[] = [];

  function rollDie(): RolledDie {
    for (let rerolls = 0; ; rerolls++) {
      const face = source(sides) + lowest - 1;
      const rerolled = !!reroll && rerolls < reroll.times && meets(face, reroll.on);
      const die = { face, sides, rerolled, exploded: false, dropped: false, success: false };
      dice.push(die);
      if (!rerolled) return die;
    }
  }

  const results: Result[] = [];
  for (let i = 0; i < count; i++)
    for (let explosions = 0; ; explosions++) {
      const last = rollDie();
      const earlier = explosions && explode?.compounds ? results.pop() : undefined;
      results.push({ value: last.face + (earlier?.value ?? 0), last, earlier });
      last.exploded = !!explode && explosions < explode.times && meets(last.face, explode.on);
      if (!last.exploded) break;
    }

  const [start, end] = keptRange(rules, results.length);
  if (end - start < results.length) results.sort((a, b) => a.value - b.value);
  let value = 0;
  results.forEach((result, rank) => {
    if (rank >= start && rank < end) {
      const scored = score(result.value, rules);
      result.last.success = !!rules.success && scored > 0;
      value += scored;
    } else for (let part: Result | undefined = result; part; part = part.earlier) part.last.dropped = true;
  });
  return { from, to, rules, dice, value };
}

/** Rolls the text, or throws a `DiceError`. */
export function roll(text: string, scope: Scope, dice: Dice): Roll {
  const prepared = prepare(text, scope);
  const { stats } = prepared;
  const terms: RolledTerm[] = [];
  const faces: number[] = [];
  let rolled = 0;

  function add(at: Span, rules: DieRules, count: number): number {
    checkCount(count, rolled, at);
    rolled += count;
    const term = rollTerm(at, rules, count, dice);
    terms.push(term);
    for (const { face } of term.dice) faces.push(face);
    return term.value;
  }

  if (prepared.pool) {
    const { pool } = prepared;
    const success = { low: pool.hitsOn, high: Infinity, negated: false };
    const total = add(
      { from: 0, to: text.length },
      { sides: 6, lowest: 1, selections: [], success },
      pool.dice,
    );
    return {
      total,
      faces,
      terms,
      stats,
      pool: pool.dc === undefined ? pool : { ...pool, met: total >= pool.dc },
    };
  }

  const read = (part: Stat | DiceTerm): number =>
    part.type === 'stat' ? statAt(stats, part) : add(part, part.rules, evaluate(part.count, read));
  const { expression, dc } = prepared;
  const total = evaluate(expression, read);
  return { total, faces, terms, stats, check: dc === undefined ? dc : { dc, met: total >= dc } };
}
