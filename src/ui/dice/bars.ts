import { atLeast, atMost, exactly, type Distribution } from '../../dice/odds';
import { numberText } from '../../notes/rolls/kept-roll';

export const MEASURES = { Exactly: exactly, 'At least': atLeast, 'At most': atMost };
export type Measure = keyof typeof MEASURES;

const MOST_BARS = 40;
/** A column less likely than this would be too low to see. */
const FAINT = 0.001;

/** Columns for a chart. Many totals lose their thin tails, and then share columns. */
export function barsOf(odds: Distribution, measure: Measure, dc?: number) {
  let { chances } = odds;
  if (chances.length > MOST_BARS || odds.cut) {
    let below = 0;
    chances = chances.filter(([, p]) => (below += p) > FAINT && below - p < 1 - FAINT);
  }
  const width = Math.ceil(chances.length / MOST_BARS);
  return Array.from({ length: Math.ceil(chances.length / width) }, (_, i) => {
    const shared = chances.slice(i * width, (i + 1) * width);
    const [low = 0, high = 0] = [shared[0]?.[0], shared.at(-1)?.[0]];
    const isRange = measure === 'Exactly' && high > low;
    return {
      label: numberText(low) + (isRange ? '…' : ''),
      chance: isRange ? shared.reduce((sum, [, p]) => sum + p, 0) : MEASURES[measure](odds, low),
      faint: dc !== undefined && low < dc,
    };
  });
}
