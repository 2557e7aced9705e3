import { DIE, isDice, readDieRules } from './die-rules';
import { DiceError, type Span } from './error';
import { MAX_LENGTH } from './limits';
import { statName } from './stat-name';
import type { DieRules, Expression } from './tree';

export type Token = Span &
  (
    | { type: 'value'; value: Expression }
    /** A parenthesis, with the name of the function that it calls, if any. */
    | { type: '('; name: string }
    /** A parenthesis, with the dice that it counts in `(1d4)d6`, if any. */
    | { type: ')'; rules?: DieRules }
    | { type: '+' | '-' | '*' | '/' | '^' | ',' | 'pool' | 'vs' }
  );

const FIRST = String.raw`[\p{L}\p{Extended_Pictographic}_]`;
const LETTER = String.raw`[\p{L}\p{Extended_Pictographic}\p{Emoji_Modifier}\p{M}\p{N}\p{Join_C}_'’・]`;
const VS = String.raw`(?:vs\.|(?:vs|versus)(?!${FIRST}))`;
/** Words, up to one that is `vs` or dice. */
const NAME = String.raw`${FIRST}${LETTER}*(?: +(?!${VS}|\d*${DIE}(?!${LETTER}))${LETTER}+)*`;

/** Compiled on first use: Unicode classes are slow to build. */
const compile = () => {
  const sticky = (pattern: string) => new RegExp(pattern, 'iuy');
  return {
    pool: sticky(String.raw`pool(?= *(?:\(|\[\[)| +${LETTER})`),
    // A result says "DC 3", so people write that too.
    vs: sticky(String.raw`${VS}(?: *dc *(?=\d))?`),
    // Without a count, `d6x` and `d20_bonus` are names.
    dice: sticky(String.raw`(\d+)${DIE}|${DIE}(?!${LETTER})`),
    close: sticky(String.raw`\)(?: *(${DIE})(?!${LETTER}))?`),
    number: sticky(String.raw`\d*\.?\d+`),
    link: sticky(String.raw`\[\[(.*?)\]\](?: *\. *(${NAME}))?`),
    open: sticky(String.raw`(?:(${NAME}) *)?\(`),
    name: sticky(NAME),
    letters: sticky(`${LETTER}+`),
  };
};
let patterns: ReturnType<typeof compile> | undefined;

export const HYPHENS = /[-−‐-—－]/g;

/** Typographic and full-width signs as ASCII, one for one, so that positions hold. */
const plainSigns = (text: string): string =>
  text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\s\u200b\u200e\u200f\u2060]/g, ' ')
    .replace(HYPHENS, '-')
    .replace(/[×⋅∗]/g, '*')
    .replace(/[÷∕]/g, '/')
    .replace(/、/g, ',');

/** The mistake behind a character that starts no token. */
function stray(text: string, from: number): DiceError {
  const rest = text.slice(from);
  const comparison = /^[<>=≥≤≠!]+ *\d*/.exec(rest)?.[0].trimEnd();
  if (comparison) {
    const dice = new RegExp(`\\d*${DIE} *$`, 'i').exec(text.slice(0, from))?.[0];
    // Straight after dice, `!=` would explode them.
    const closed = `${dice}${comparison.replace(/^!=/, '=!')}`.replaceAll(' ', '');
    return new DiceError(
      { from, to: from + comparison.length },
      `"${comparison}" must follow dice${/\d|!$/.test(comparison) ? '' : ' and end in a number'}, without spaces.`,
      dice && isDice(closed)
        ? `Write ${closed}.`
        : 'Count successes as in 8d6>=5, or make a check as in 1d20 + 5 vs 15.',
    );
  }
  if (rest.startsWith('[['))
    return new DiceError({ from, to: text.length }, "This link isn't closed.", 'End its name with ]].');
  const [sign = ''] = rest;
  return new DiceError(
    { from, to: from + sign.length },
    `"${sign}" has no meaning here.`,
    'Remove it. The signs are + - * / ^ and parentheses.',
  );
}

/** Lifts out dice, links and names, none of which an arithmetic parser can read. */
export function tokenize(written: string): Token[] {
  if (written.length > MAX_LENGTH)
    throw new DiceError(
      { from: MAX_LENGTH, to: written.length },
      'A roll can have at most 500 characters.',
      'Shorten it.',
    );
  const pattern = (patterns ??= compile());
  const text = plainSigns(written);
  const tokens: Token[] = [];
  let from = 0;
  let to = 0;

  const take = (regex: RegExp) => {
    regex.lastIndex = from;
    const match = regex.exec(text);
    if (match) to = regex.lastIndex;
    return match;
  };
  const value = (value: Expression): Token => ({ type: 'value', from, to, value });
  // Names come from the text as typed, since a note's name may itself hold full-width signs.
  const stat = (length: number, link?: string) => {
    const nameFrom = to - length;
    return value({ type: 'stat', from, to, name: statName(written.slice(nameFrom, to)), nameFrom, link });
  };

  function dice([whole, count = '']: RegExpExecArray): Token {
    // A lone `df` is an abbreviation until a note proves not to have it.
    if (whole.toLowerCase() === 'df' && whole !== 'dF' && take(pattern.name)) return stat(to - from);
    const rules = readDieRules(whole.slice(count.length), from + count.length);
    const [, counted, dropped] = /^(\d*d\d+)d(\d+)$/i.exec(whole) ?? [];
    if (Number(dropped) >= +(count || 1))
      throw new DiceError(
        { from, to },
        'This would drop every die.',
        `For that many dice, write (${counted})d${dropped}.`,
      );
    pattern.letters.lastIndex = to;
    const extra = pattern.letters.exec(text)?.[0];
    if (extra)
      throw new DiceError(
        { from: to, to: to + extra.length },
        `"${extra}" isn't a dice modifier.`,
        'Use kh, kl, dh, dl, !, !! or r, or put a sign such as + before it.',
      );
    return value({
      type: 'dice',
      from,
      to,
      rules,
      count: { type: 'number', from, to, value: +(count || 1) },
    });
  }

  function linked([, inside = '', name]: RegExpExecArray): Token {
    const link = written.slice(from + 2, from + 2 + inside.length).replace(/(\\?\||#).*/s, '');
    if (name) return stat(name.length, link.trim() || undefined);
    throw new DiceError({ from, to }, 'This link names no stat.', `Add one, as in [[${link}]].presence.`);
  }

  function next(): Token {
    const sign = text[from];
    if (sign === '+' || sign === '-' || sign === '*' || sign === '/' || sign === '^' || sign === ',')
      return { type: sign, from, to: (to = from + 1) };
    if (!tokens.length && take(pattern.pool)) return { type: 'pool', from, to };
    if (take(pattern.vs)) return { type: 'vs', from, to };
    let match;
    if ((match = take(pattern.dice))) return dice(match);
    if ((match = take(pattern.number))) {
      if (+match[0] <= Number.MAX_SAFE_INTEGER) return value({ type: 'number', from, to, value: +match[0] });
      throw new DiceError({ from, to }, 'This number is too large.', 'Use a smaller one.');
    }
    if ((match = take(pattern.link))) return linked(match);
    if ((match = take(pattern.open))) return { type: '(', from, to, name: match[1]?.toLowerCase() ?? '' };
    if ((match = take(pattern.close)))
      return {
        type: ')',
        from,
        to,
        rules: match[1] ? readDieRules(match[1], to - match[1].length) : undefined,
      };
    if (take(pattern.name)) return stat(to - from);
    throw stray(text, from);
  }

  for (; from < text.length; from = to) {
    if (text[from] === ' ') to = from + 1;
    else tokens.push(next());
  }
  return tokens;
}
