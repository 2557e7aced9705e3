import { DiceError } from './error';
import { operate } from './operators';
import { cached, parseRoll } from './parse';
import { parts, type Tree } from './tree';

export { DiceError };

const parseFormula = cached((text) => {
  const tree = parseRoll(text);
  for (const part of parts(tree)) {
    if (part.type === 'dice' || part.type === 'pool')
      throw new DiceError(part, "A formula can't roll dice.", 'Use only numbers and stats.');
    if (part.type === 'stat' && part.link)
      throw new DiceError(part, "A formula can't read another note.", 'Remove the link.');
  }
  return tree;
});

type Stats = (name: string) => number | undefined;

function evaluate(tree: Tree, stat: Stats): number {
  if (tree.type === 'operation')
    return operate(tree, evaluate(tree.left, stat), tree.right && evaluate(tree.right, stat));
  const value = tree.type === 'stat' ? stat(tree.name) : tree.type === 'number' ? tree.value : undefined;
  if (typeof value === 'number') return value + 0;
  throw new DiceError(
    tree,
    `There is no stat "${tree.type === 'stat' ? tree.name : ''}".`,
    'Add it, or check its spelling.',
  );
}

/** Works out a rule's formula, such as `ceil((attribute + skill) / 2)`. Names come as `statName` spells them. */
export const evaluateFormula = (text: string, stat: Stats): number => evaluate(parseFormula(text), stat);

/** The stats that a formula reads, each once, in the order written. */
export const formulaStats = (text: string): string[] => [
  ...new Set(parts(parseFormula(text)).flatMap((part) => (part.type === 'stat' ? part.name : []))),
];
