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
