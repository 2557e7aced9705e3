import { ROUNDING } from './operators';
import { binomial, certain, uniformSum, type Weights } from './weights';

export type Chances = [value: number, p: number][];

export interface Distribution {
  min: number;
  max: number;
  mean: number;
  /** Each possible total with its chance, in ascending order. */
  chances: Chances;
  /** For exploding dice: the total at which the list stops, and the chance that it leaves out. */
  cut?: { at: number; beyond: number };
}

export function distribution(chances: Chances): Distribution {
  let mean = 0;
  for (const chance of chances) mean += chance[0] * chance[1];
  return { min: chances[0]?.[0] ?? 0, max: chances.at(-1)?.[0] ?? 0, mean, chances };
}

export function fromWeights({ min, p }: Weights): Distribution {
  const chances: Chances = [];
  for (let i = 0; i < p.length; i++) {
    const chance = p[i] ?? 0;
    if (chance > 0 || i === 0 || i === p.length - 1) chances.push([min + i, chance]);
  }
  return distribution(chances);
}

function between({ chances }: Distribution, low: number, high: number): number {
  let sum = 0;
  let all = true;
  for (const [value, p] of chances) {
    if (value >= low - ROUNDING && value <= high + ROUNDING) sum += p;
    else all = false;
  }
  return all ? 1 : Math.min(1, sum);
}

export const atLeast = (odds: Distribution, value: number): number => between(odds, value, Infinity);
export const atMost = (odds: Distribution, value: number): number => between(odds, -Infinity, value);
export const exactly = (odds: Distribution, value: number): number => between(odds, value, value);

/** Successes among six-sided dice that each succeed on `hitsOn` or more. */
export const poolOdds = (dice: number, hitsOn: number): Distribution =>
  fromWeights(dice > 0 ? { min: 0, p: binomial(dice, (7 - hitsOn) / 6) } : certain(0));

export const sumOdds = (count: number, sides: number): Distribution =>
  fromWeights(uniformSum(count, sides, 1));

/** Any function of two independent results. */
export function combine(
  a: Distribution,
  b: Distribution,
  join: (a: number, b: number) => number,
): Distribution {
  const totals = new Map<number, number>();
  for (const [left, p] of a.chances)
    for (const [right, q] of b.chances) {
      const value = join(left, right);
      totals.set(value, (totals.get(value) ?? 0) + p * q);
    }
  const chances: Chances = [];
  for (const chance of [...totals].sort((x, y) => x[0] - y[0])) {
    const last = chances.at(-1);
    if (last && chance[0] - last[0] < ROUNDING) last[1] += chance[1];
    else chances.push(chance);
  }
  return distribution(chances);
}

/** `a` minus `b`: the margin of an opposed roll. */
export const difference = (a: Distribution, b: Distribution): Distribution => combine(a, b, (x, y) => x - y);
