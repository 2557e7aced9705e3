import { evaluateFormula, formulaStats } from '../dice/formula';
import { explain } from '../play/failure';

/** Enough to find a division by zero that ordinary characters would meet. */
const TRIED = [0, 1, 2, 4, 5];

/** For a setting: says what is wrong with a formula that may use only these stats. */
export const checkFormula = (allowed: string[]) => (text: string) => {
  let when = '';
  try {
    const names = formulaStats(text);
    const unknown = names.find((name) => !allowed.includes(name));
    if (unknown) return `“${unknown}” can't be used here. Use: ${allowed.join(', ')}.`;
    evaluateFormula(text, () => 3);
    for (const name of names) {
      for (const value of TRIED) {
        when = ` That happens when ${name} is ${value}.`;
        evaluateFormula(text, (asked) => (asked === name ? value : 3));
      }
    }
    return undefined;
  } catch (error) {
    return explain(error) + when;
  }
};
