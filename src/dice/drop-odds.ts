import { addScaled, binomial, uniformSum, zeros, type Spend, type Weights } from './weights';

/**
 * The total of many plain dice, less the few lowest or highest, counted from 0 for the lowest face. It takes each
 * face that the last die dropped may show: the others are then that face or more, unless too few show just that.
 */
export function planDropped(count: number, sides: number, dropped: number, highest: boolean, spend: Spend) {
  spend(dropped * sides * count * sides * (count / 4 + dropped + 20));
  const kept = count - dropped;
  const sums = new Map<string, number[]>();

  function sum(dice: number, faces: number): number[] {
    const key = `${dice}d${faces}`;
    const p = sums.get(key) ?? uniformSum(dice, faces, 0).p;
    sums.set(key, p);
    return p;
  }

  return (): Weights => {
    const totals = zeros(count * sides);
    for (let face = 0; face < sides; face++) {
      const faces = sides - face;
      const lower = binomial(count, face / sides).slice(0, dropped);
      lower.forEach((share, below) => {
        if (!share) return;
        const rest = count - below;
        addScaled(totals, sum(rest, faces), kept * face, share);
        const tooFew = faces > 1 ? binomial(rest, 1 / faces).slice(0, dropped - below) : [];
        tooFew.forEach((chance, equal) =>
          addScaled(totals, sum(rest - equal, faces - 1), kept * face + rest - equal, -share * chance),
        );
      });
    }
    // A chance too small for the subtraction's rounding may come out below 0.
    const p = totals.slice(0, kept * (sides - 1) + 1).map((chance) => Math.max(0, chance));
    return { min: 0, p: highest ? p.reverse() : p };
  };
}
