// The Dice Roller plugin's notation, respelled in ours where the two differ.
import { DiceError } from './error';

const CONDITION = String.raw`(?:>=|<=|=>|=<|=!|[<>=])\d+`;

/** What it reads one way and we would read another, with no spelling here. */
const UNSUPPORTED: [RegExp, string][] = [
  [new RegExp(`(?:${CONDITION}){2,}`), 'chained conditions'],
  [/(?:-=|=-)\d+/, 'faces that subtract a success'],
  [new RegExp(String.raw`\d(?:k[hl]?|d[hl])\d*${CONDITION}`, 'i'), 'conditions after keeping or dropping'],
  [/^\d*d?dv\(.*/i, 'Dataview queries'],
];

/** The same roll in our notation. The errors of what comes back point into it, not into `written`. */
export function fromDiceRoller(written: string): string {
  const text = written
    .replace(/[{}]/g, '')
    .replace(/\s*([<>=!]+)\s*/g, '$1')
    .replace(/(d\d+) +(?=(?:k[hl]?|d[hl]|r)(?:\d|i?\b))/gi, '$1')
    // Sorting changes only the order that the dice are shown in.
    .replace(/(\d)s[ad]?\b/g, '$1')
    .replace(/\b1d([2-9])([2-9])%/gi, '(d$1 * 10 + d$2)')
    .replace(/([^=!]!!?)(?![!\di])/g, '$11');
  for (const [pattern, what] of UNSUPPORTED) {
    if (pattern.test(text))
      throw new DiceError(
        { from: 0, to: written.length },
        `Intrigue doesn't support Dice Roller's ${what}.`,
        'Write it another way, or use that plugin for it.',
      );
  }
  return text;
}
