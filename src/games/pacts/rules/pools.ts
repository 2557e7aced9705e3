// The numbers of a bargain, and their exact odds.
import { atLeast, atMost, difference, exactly, poolOdds } from '../../../dice/odds';
import { dice, phrase, plural, type Part } from '../../../engine/log';
import { checkFaces, checkWhole, type RollInput } from '../../../engine/system';
import { itemise, total, type Term, type Total } from '../../../engine/total';
import type { Pactmaker, Spirit } from './notes';
import { bandOf, HITS_ON, SERVICES } from './tables';

const term = (label: string, value: number): Term[] => (value ? [{ label, value }] : []);

export const makerPool = ({ cunning, attune }: Pactmaker, more: Term[] = []): Total =>
  total([{ label: 'Cunning', value: cunning ?? 0 }, { label: 'Attune', value: attune }, ...more], 1);

export const bargainingPool = (maker: Pactmaker, openPacts: number): Total =>
  makerPool(maker, [...term('Reputation', maker.spirit_reputation), ...term('Open pacts', -openPacts)]);

export const spiritPool = ({ spirit_tier, dominion_influence }: Spirit): Total =>
  total([
    { label: 'Tier', value: spirit_tier ?? 0 },
    { label: 'Dominion Influence', value: dominion_influence ?? 0 },
  ]);

/** A margin below 0 gives the twisted pact's Volume. */
export function volumeOf(favor: number, margin: number, reputation: number): Total {
  const band = bandOf(reputation);
  const bargain = margin < 0 ? { label: 'Twisted', value: -1 } : { label: 'Margin', value: margin };
  return total([{ label: 'Favor', value: favor }, bargain, ...term(band.name, band.volume)], 1);
}

export const chanceOf = (pool: number, hits: number): number => atLeast(poolOdds(pool, HITS_ON), hits);

/** The chance that the spirit's dice don't beat the pactmaker's successes. */
export const chanceToHold = (hits: number, spiritDice: number): number =>
  atMost(poolOdds(spiritDice, HITS_ON), hits);

/** The chance of success, and of each row of the Volume table for a Favor level. */
export function bargainOdds(makerDice: number, spiritDice: number, reputation: number) {
  const margins = difference(poolOdds(makerDice, HITS_ON), poolOdds(spiritDice, HITS_ON));
  const volumes = (favor: number): number[] =>
    SERVICES.map((_, row) => {
      let chance = 0;
      for (let margin = 0; margin <= margins.max; margin++) {
        const volume = Math.min(volumeOf(favor, margin, reputation).value, SERVICES.length);
        if (volume === row + 1) chance += exactly(margins, margin);
      }
      return chance;
    });
  return { success: atLeast(margins, 0), volumes };
}

/** The successes of a roll, and the words for it in the log. */
export function readRoll(pool: Total, roll: RollInput): { hits: number; wording: Part[] } {
  const rolled = Array.isArray(roll);
  if (rolled) checkFaces(roll, pool.value);
  const hits = rolled ? roll.filter((face) => face >= HITS_ON).length : checkWhole(roll, 0, 99);
  const how = rolled ? dice(roll, HITS_ON) : 'typed';
  const size = plural(pool.value, 'die', 'dice');
  return {
    hits,
    wording: phrase`${size} (${itemise(pool)}): ${how}, ${plural(hits, 'success', 'successes')}`,
  };
}
