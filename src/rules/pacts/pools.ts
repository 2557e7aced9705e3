// The numbers of a bargain, and their exact odds.
import { atLeast, atMost, difference, exactly, poolOdds } from '../../dice/odds';
import { dice, phrase, plural, type Part } from '../log';
import { checkFaces, refuse } from '../system';
import { itemise, total, type Term, type Total } from '../total';
import type { Pactmaker, Spirit } from './notes';
import { bandOf, HITS_ON, SERVICES } from './tables';

/** Dice as they fell, or just the count of successes. */
export type Result = { faces: number[] } | { hits: number };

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

export function checkCount(value: number, min: number, what: string, max = 99): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(`${what} must be a whole number from ${min} to ${max}.`);
}

/** The successes of a roll, and the words for it in the log. */
export function readRoll(pool: Total, result: Result): { hits: number; told: Part[] } {
  const rolled = 'faces' in result;
  if (rolled) checkFaces(result.faces, pool.value);
  const hits = rolled
    ? result.faces.filter((face) => face >= HITS_ON).length
    : checkCount(result.hits, 0, 'Successes');
  const how = rolled ? dice(result.faces, HITS_ON) : 'typed';
  const size = plural(pool.value, 'die', 'dice');
  return { hits, told: phrase`${size} (${itemise(pool)}): ${how}, ${plural(hits, 'success', 'successes')}` };
}
