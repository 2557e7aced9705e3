import { DiceError } from './error';
import { checkCount } from './limits';
import { atLeast, combine, distribution, fromWeights, poolOdds, type Distribution } from './odds';
import { calculate, operate } from './operators';
import { prepare, statAt, type PoolSize, type StatUsed } from './prepare';
import type { Scope } from './scope';
import { planTerm } from './term-odds';
import type { DiceTerm, Expression, Operation } from './tree';
import { convolve, mix, withoutTail, zeros, type Spend, type Weights } from './weights';

export interface RollOdds extends Distribution {
  stats: StatUsed[];
  /** With `vs`, `chance` is that of meeting the DC. */
  pool?: PoolSize & { chance?: number };
  /** For dice against a DC. */
  check?: { dc: number; chance: number };
}

/** The steps that fit well inside a second. Work is counted, not timed, so a roll is refused everywhere or nowhere. */
const BUDGET = 1.8e8;
/** In steps: listing one total, and joining one pair of totals by anything but whole-number addition. */
const LISTING = 300;
const PAIRING = 60;
/** The highest totals of exploding dice are left out until their chances add up to this. */
const TAIL = 1e-12;

const exact = (value: number) => distribution([[value, 1]]);

/** Whole numbers that lie close together, which add up much faster as `Weights`. */
const isDense = ({ min, max, chances }: Distribution) =>
  max - min < 8 * chances.length && chances.every(([value]) => Number.isInteger(value));

function toWeights({ min, max, chances }: Distribution, sign: number): Weights {
  const p = zeros(max - min + 1);
  for (const [value, chance] of chances) p[value - min] = chance;
  return sign > 0 ? { min, p } : { min: 0 - max, p: p.reverse() };
}

function operationOdds(operation: Operation, a: Distribution, b: Distribution, spend: Spend): Distribution {
  const { operator } = operation;
  const join = (left: number, right: number) => operate(operation, left, right);
  let result: Distribution;
  if ((operator === '+' || operator === '-') && isDense(a) && isDense(b)) {
    const [lengthA, lengthB] = [a.max - a.min + 1, b.max - b.min + 1];
    spend(lengthA * lengthB + LISTING * (lengthA + lengthB));
    result = fromWeights(convolve(toWeights(a, 1), toWeights(b, operator === '+' ? 1 : -1)));
    // Only for its refusal of totals that are too large.
    for (const total of [result.min, result.max]) join(total, 0);
  } else {
    const pairs = a.chances.length * b.chances.length;
    const totals = operator === 'min' || operator === 'max' ? a.chances.length + b.chances.length : pairs;
    spend(PAIRING * pairs + 2 * LISTING * totals);
    result = combine(a, b, join);
  }
  if (a.cut || b.cut) {
    // Subtracting exploding dice moves their tail to the low end.
    const far = calculate(operator, a.cut?.at ?? a.mean, a.cut ? b.mean : (b.cut?.at ?? b.mean));
    const low = far < calculate(operator, a.mean, b.mean);
    result.cut = { at: low ? result.min : result.max, beyond: (a.cut?.beyond ?? 0) + (b.cut?.beyond ?? 0) };
  }
  return result;
}

function planDice(term: DiceTerm, counts: Distribution, spend: Spend): () => Distribution {
  const { sides, selections, success } = term.rules;
  const foreseen = selections.length || success ? 0 : counts.max * sides;
  spend(LISTING * foreseen);
  const plans = counts.chances.map(([count, chance]) => ({ chance, ...planTerm(term.rules, count, spend) }));
  const lost = plans.reduce((sum, { chance, lost }) => sum + chance * lost, counts.cut?.beyond ?? 0);
  return () => {
    const totals = mix(plans.map(({ chance, run }) => [chance, run()]));
    const [listed, dropped] = withoutTail(totals, lost && TAIL);
    spend(LISTING * Math.max(0, listed.p.length - foreseen));
    const result = fromWeights(listed);
    if (lost) result.cut = { at: result.max, beyond: lost + dropped };
    return result;
  };
}

function expressionOdds(expression: Expression, stats: StatUsed[], spend: Spend): Distribution {
  let mostDice = 0;

  // Every term is priced before the work starts, so that a hopeless roll is refused at once.
  function plan(part: Expression): () => Distribution {
    switch (part.type) {
      case 'number':
        return () => exact(part.value);
      case 'stat':
        return () => exact(statAt(stats, part));
      case 'dice': {
        const counts = plan(part.count)();
        for (const [count] of counts.chances) checkCount(count, mostDice, part);
        mostDice += counts.max;
        return planDice(part, counts, spend);
      }
      case 'operation': {
        const left = plan(part.left);
        const right = part.right ? plan(part.right) : () => exact(0);
        return () => operationOdds(part, left(), right(), spend);
      }
    }
  }
  return plan(expression)();
}

/** The exact odds of a roll, or a `DiceError`. A mistake that only some faces would bring out is an error here too. */
export function odds(text: string, scope: Scope): RollOdds {
  const prepared = prepare(text, scope);
  const { stats } = prepared;
  if (prepared.pool) {
    const { pool } = prepared;
    const hits = poolOdds(pool.dice, pool.hitsOn);
    return {
      ...hits,
      stats,
      pool: pool.dc === undefined ? pool : { ...pool, chance: atLeast(hits, pool.dc) },
    };
  }

  let spent = 0;
  const spend = (steps: number) => {
    spent += steps;
    if (spent > BUDGET)
      throw new DiceError(
        { from: 0, to: text.length },
        'Exact odds for this roll would take too long.',
        'Use fewer or smaller dice. It can still be rolled.',
      );
  };
  const { expression, dc } = prepared;
  const totals = expressionOdds(expression, stats, spend);
  return Object.assign(totals, { stats }, dc !== undefined && { check: { dc, chance: atLeast(totals, dc) } });
}
