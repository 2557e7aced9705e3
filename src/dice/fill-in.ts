// Sides and thresholds that come from stats, as in `1d(level)` and `5d10>strength`, written out as numbers.
import { DIE } from './die-rules';
import { DiceError, type Span } from './error';

const MAY_NEED = /d\(|[<>=≥≤≠]!?[\p{L}([]/iu;
const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;

/** What comes before a blank: the `d` of dice, or dice and a comparison. */
let lead: RegExp | undefined;
const compileLead = () =>
  new RegExp(
    String.raw`(?:^|[^\p{L}_])(?:d(?=\()|${DIE}(?:>=|<=|=>|=<|=!|[<>=≥≤≠])(?=[\p{L}_(]|\[\[))`,
    'iu',
  );

const withoutLinks = (text: string) =>
  text.replace(/\[\[.*?\]\]/g, (link) => `[[${'_'.repeat(link.length - 4)}]]`);

function blankAt(text: string, from: number): Span {
  const name = new RegExp(String.raw`^(?:\[\[_*\]\]\.)?${NAME}`, 'u').exec(text.slice(from));
  if (name) return { from, to: from + name[0].length };
  for (let to = from, depth = 0; text[from] === '(' && to < text.length; to++) {
    if (text[to] === '(') depth++;
    else if (text[to] === ')' && !--depth) return { from, to: to + 1 };
  }
  throw new DiceError(
    { from, to: text.length },
    'This needs a number or a stat.',
    'Write it as in 5d10>(wits + 1).',
  );
}

/** Leading zeros keep every other part of the roll in its place, for an error to point at. */
export function fillIn(written: string, valueOf: (blank: Span) => number): string {
  if (!MAY_NEED.test(written)) return written;
  let text = written;
  for (let match; (match = (lead ??= compileLead()).exec(withoutLinks(text)));) {
    const { from, to } = blankAt(withoutLinks(text), match.index + match[0].length);
    const grown = text.length - written.length;
    const value = valueOf({ from: from - grown, to: to - grown });
    const isSides = /d$/i.test(match[0]);
    if (!Number.isInteger(value) || (isSides && value < 1)) {
      const fix = `It must be a whole number${isSides ? ', and 1 or more' : ''}.`;
      throw new DiceError({ from, to }, `This comes to ${+value.toFixed(3)}.`, fix);
    }
    const sign = value < 0 ? '-' : '';
    text =
      text.slice(0, from) +
      sign +
      String(Math.abs(value)).padStart(to - from - sign.length, '0') +
      text.slice(to);
  }
  return text;
}
