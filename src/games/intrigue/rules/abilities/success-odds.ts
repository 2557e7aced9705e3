// The exact odds of a roll whose failed dice may be rerolled, and whose sixes may explode.
import { fromWeights, poolOdds, type Distribution } from '../../../../dice/odds';
import { addScaled, binomial } from '../../../../dice/weights';

/** Dice that are still to be rolled. */
export interface Unrolled {
  dice: number;
  rerolls?: number;
  explodes?: boolean;
  /** Dice that have already failed, which a reroll may take too. */
  failed?: number;
  /** Sixes that have fallen, and not yet exploded. */
  sixes?: number;
}

/** Beyond this many explosions and one more for each hit, the chance is less than a number can hold beside 1. */
const EXPLOSIONS = 30;

const hitsAmong = (dice: number, chance: number) => (dice ? binomial(dice, chance) : [1]);

/** Each hit leads to another one time in six, whichever faces count: it must be a six, and the new die must hit. */
function explosionsOf(hits: number): number[] {
  const chances = [(5 / 6) ** hits];
  for (let more = 0; hits && more < EXPLOSIONS + hits; more++)
    chances.push(((chances[more] ?? 0) * (hits + more)) / (more + 1) / 6);
  return chances;
}

/** The successes that they will bring. Failed dice are rerolled once, and then sixes explode. */
export function successOdds(
  { dice, rerolls = 0, explodes, failed = 0, sixes = 0 }: Unrolled,
  hitsOn: number,
): Distribution {
  if (!rerolls && !explodes) return poolOdds(dice, hitsOn);
  const chance = (7 - hitsOn) / 6;
  const plain: number[] = [];
  hitsAmong(dice, chance).forEach((p, hits) =>
    addScaled(plain, hitsAmong(Math.min(rerolls, failed + dice - hits) + sixes, chance), hits, p),
  );
  if (!explodes) return fromWeights({ min: 0, p: plain });
  const all: number[] = [];
  plain.forEach((p, hits) => addScaled(all, explosionsOf(hits), hits, p));
  return fromWeights({ min: 0, p: all });
}
