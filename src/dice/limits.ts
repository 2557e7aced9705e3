import { DiceError, type Span } from './error';

export const MAX_LENGTH = 500;
export const MAX_DEPTH = 20;
export const MAX_SIDES = 10_000;
/** Explosions, or rerolls, of one die. */
export const MAX_REPEATS = 100;
const MAX_DICE = 1000;

/** Refuses a number of dice that can't be rolled, after `before` others in the same roll. */
export function checkCount(count: number, before: number, at: Span): void {
  if (!Number.isInteger(count))
    throw new DiceError(
      at,
      `Can't roll ${+count.toFixed(3)} dice.`,
      'Round the count with floor( ) or ceil( ).',
    );
  if (count < 0) throw new DiceError(at, `Can't roll ${count} dice.`, 'Put the count inside max(0, …).');
  if (before + count > MAX_DICE)
    throw new DiceError(at, 'A roll can have at most 1,000 dice.', 'Roll fewer, or split the roll.');
}
