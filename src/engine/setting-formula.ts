import { DiceError } from '../dice/error';
import { refuse } from './system';

/** Works with a formula from the settings, and names the setting if the formula fails. */
export function usingFormula<Result>(setting: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return refuse(`The ${setting} formula in the settings doesn't work. ${error.message}`);
  }
}
