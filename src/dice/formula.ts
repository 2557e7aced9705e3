import { DiceError, type Span } from './error';
import { evaluate } from './operators';
import { cached, parseRoll } from './parse';
import { parts } from './tree';

export { DiceError };

const noDice = (at: Span) => new DiceError(at, "A formula can't roll dice.", 'Use only numbers and stats.');

const parseFormula = cached((text) => {
  if (!text.trim())
    throw new DiceError(
      { from: 0, to: text.length },
      'The formula is empty.',
      'Write one with numbers and stats.',
    );
  const tree = parseRoll(text);
  if (tree.type === 'pool' || tree.type === 'check') throw noDice(tree);
  for (const part of parts(tree)) {
    if (part.type === 'dice') throw noDice(part);
    if (part.type === 'stat' && part.link)
      throw new DiceError(part, "A formula can't read another note.", 'Remove the link.');
  }
  return tree;
});

/**
 * Works out a rule's formula, such as `ceil((attribute + skill) / 2)`. Names come as `statName` spells them.
 * A hyphen always subtracts here, since `stat` may answer 0 for any skill that it doesn't know.
 */
export const evaluateFormula = (text: string, stat: (name: string) => number | undefined): number =>
  evaluate(parseFormula(text), (part) => {
    const value = part.type === 'stat' && stat(part.name);
    if (typeof value === 'number') return value;
    const written = text.slice(part.from, part.to);
    throw new DiceError(part, `There is no stat "${written}".`, 'Add it, or check its spelling.');
  });

/** The stats that a formula reads, each once, in the order written. */
export const formulaStats = (text: string): string[] => [
  ...new Set(parts(parseFormula(text)).flatMap((part) => (part.type === 'stat' ? part.name : []))),
];
