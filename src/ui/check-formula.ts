import { evaluateFormula, formulaStats } from '../dice/formula';
import { messageOf } from '../play/failure';

/** For a setting: says what is wrong with a formula that may use only these stats. */
export const checkFormula = (allowed: string[]) => (text: string) => {
  try {
    const unknown = formulaStats(text).find((name) => !allowed.includes(name));
    if (unknown) return `“${unknown}” can't be used here. Use: ${allowed.join(', ')}.`;
    evaluateFormula(text, () => 3);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
};
