/**
 * The chances of consecutive whole numbers, starting at `min`. Both ends can happen, even where the chance is too
 * small for a float and reads as 0.
 */
export interface Weights {
  min: number;
  p: number[];
}

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

export const certain = (value: number): Weights => ({ min: value, p: [1] });

/** Adds `source`, scaled by `factor`, into `target` from `offset` on. All the heavy work happens here. */
export function addScaled(target: number[], source: number[], offset: number, factor: number): void {
  if (factor === 0) return;
  for (let i = 0; i < source.length; i++)
    target[offset + i] = (target[offset + i] ?? 0) + (source[i] ?? 0) * factor;
}

/** The sum of two independent results. */
export function convolve(a: Weights, b: Weights): Weights {
  const [short, long] = a.p.length < b.p.length ? [a.p, b.p] : [b.p, a.p];
  const p = zeros(short.length + long.length - 1);
  short.forEach((chance, offset) => addScaled(p, long, offset, chance));
  return { min: a.min + b.min, p };
}

/** The chances of 0 to `count` successes, built outwards from the likeliest so that nothing overflows. */
export function binomial(count: number, chance: number): number[] {
  const p = zeros(count + 1);
  const likeliest = Math.min(count, Math.floor((count + 1) * chance));
  const ratio = chance / (1 - chance);
  let sum = (p[likeliest] = 1);
  for (let k = likeliest, next = 1; k < count; k++) sum += p[k + 1] = next *= (ratio * (count - k)) / (k + 1);
  for (let k = likeliest, next = 1; k > 0; k--) sum += p[k - 1] = next *= k / (ratio * (count - k + 1));
  for (let k = 0; k <= count; k++) p[k] = (p[k] ?? 0) / sum;
  return p;
}

/**
 * The sum of plain dice, by a sliding window. Only the rising half is worked out, then mirrored: on the falling
 * half, the window's subtractions would swamp the small chances.
 */
export function uniformSum(count: number, sides: number, lowest: number): Weights {
  const length = count * (sides - 1) + 1;
  let p = new Float64Array(length);
  let next = new Float64Array(length);
  p[0] = 1;
  for (let dice = 1; dice <= count; dice++) {
    const last = dice * (sides - 1);
    for (let i = 0, window = 0; i <= last - i; i++) {
      window += (p[i] ?? 0) - (i < sides ? 0 : (p[i - sides] ?? 0));
      next[i] = next[last - i] = window / sides;
    }
    [p, next] = [next, p];
  }
  return { min: count * lowest, p: zeros(length).map((_, i) => p[i] ?? 0) };
}

/** `count` independent results added up, by repeated doubling. Each half sheds a tail less likely than `faint`. */
export function repeated(one: Weights, count: number, faint = 0): Weights {
  if (count < 2) return count ? one : certain(0);
  const [half] = withoutTail(repeated(one, count >> 1, faint), faint);
  const doubled = convolve(half, half);
  return count % 2 ? convolve(doubled, one) : doubled;
}

/** The steps that `repeated` takes. */
export const repeatedCost = (length: number, count: number): number =>
  count < 2 ? 0 : (count * length) ** 2 / 2;

/** One of several results, each with the chance that it is the one. */
export function mix(cases: [chance: number, result: Weights][]): Weights {
  const possible = cases.filter(([, { p }]) => p.length);
  const min = possible.reduce((least, [, result]) => Math.min(least, result.min), Infinity);
  const end = possible.reduce((most, [, result]) => Math.max(most, result.min + result.p.length), min);
  const p = zeros(end - min);
  for (const [chance, result] of possible) addScaled(p, result.p, result.min - min, chance);
  return { min, p };
}

/** Drops the impossible values at either end. */
export function trimmed({ min, p }: Weights): Weights {
  const first = p.findIndex((chance) => chance > 0);
  return { min: min + first, p: p.slice(first, p.findLastIndex((chance) => chance > 0) + 1) };
}

/** Drops the highest values for as long as their chances add up to less than `allowed`. */
export function withoutTail({ min, p }: Weights, allowed: number): [kept: Weights, dropped: number] {
  let end = p.length;
  let dropped = 0;
  while (dropped + (p[end - 1] ?? 1) < allowed) dropped += p[--end] ?? 0;
  return [{ min, p: p.slice(0, end) }, dropped];
}

export const mass = ({ p }: Weights): number => p.reduce((sum, chance) => sum + chance, 0);

/** Declares work before it is done, in steps of `addScaled`. It throws once there would be too much. */
export type Spend = (steps: number) => void;
