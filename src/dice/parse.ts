import { DiceError } from './error';
import { parseExpression } from './expression';
import { fillIn } from './fill-in';
import { checkCount } from './limits';
import { tokenize, type Token } from './tokens';
import { parts, type Check, type Pool, type Tree } from './tree';

const CACHED = 2000;

/** Remembers what was made from the latest texts. */
export function cached<T>(make: (text: string) => T): (text: string) => T {
  const cache = new Map<string, T>();
  return (text) => {
    let made = cache.get(text);
    if (made === undefined) {
      made = make(text);
      if (cache.size === CACHED) cache.clear();
      cache.set(text, made);
    }
    return made;
  };
}

function parsePool(text: string, keyword: Token, tokens: Token[]): Pool {
  const vs = tokens.find(({ type }) => type === 'vs');
  const split = vs ? tokens.indexOf(vs) : tokens.length;
  const { from, to } = keyword;
  const pool: Pool = {
    type: 'pool',
    from,
    to: tokens.at(-1)?.to ?? to,
    // `pool vs 3` rolls a minor NPC's own `pool`.
    size: split
      ? parseExpression(text, tokens.slice(0, split), keyword)
      : { type: 'stat', from, to, name: 'pool', nameFrom: from },
    dc: vs && parseExpression(text, tokens.slice(split + 1), vs),
  };
  const dice = parts(pool).find(({ type }) => type === 'dice');
  if (dice)
    throw new DiceError(dice, 'A pool takes numbers and stats, not dice.', 'Write it as in pool 6 vs 3.');
  return pool;
}

function parseCheck(text: string, tokens: Token[], vs: Token): Check {
  const split = tokens.indexOf(vs);
  const roll = parseExpression(text, tokens.slice(0, split), vs);
  const dc = parseExpression(text, tokens.slice(split + 1), vs);
  const dice = parts(dc).find(({ type }) => type === 'dice');
  if (dice)
    throw new DiceError(
      dice,
      'A DC takes numbers and stats, not dice.',
      'Subtract it, as in d20 - d20 vs 0.',
    );
  return { type: 'check', from: roll.from, to: dc.to, roll, dc };
}

function parse(text: string): Tree {
  const whole = { from: 0, to: text.length };
  const tokens = tokenize(text);
  const [first] = tokens;
  if (!first) throw new DiceError(whole, 'There is nothing to roll.', 'Write something like 2d6 + 3.');

  const [vs, again] = tokens.filter(({ type }) => type === 'vs');
  if (again ?? vs === first)
    throw new DiceError(again ?? first, '"vs" belongs once, after a roll.', 'Write it as in 1d20 + 5 vs 15.');
  if (first.type === 'pool') return parsePool(text, first, tokens.slice(1));

  const tree = vs ? parseCheck(text, tokens, vs) : parseExpression(text, tokens, whole);
  let dice = 0;
  for (const part of parts(tree)) {
    if (part.type !== 'dice' || part.count.type !== 'number') continue;
    checkCount(part.count.value, dice, part);
    dice += part.count.value;
  }
  return tree;
}

/** The tree of a roll or formula, or a `DiceError`. Trees are shared between callers: don't change them. */
export const parseRoll = cached(parse);

/** Whether any dice of a roll count successes where others add up. A mistaken roll counts nothing. */
export function countsSuccesses(text: string): boolean {
  try {
    return parts(parseRoll(fillIn(text, () => 2))).some((part) => part.type === 'dice' && part.rules.success);
  } catch (error) {
    if (error instanceof DiceError) return false;
    throw error;
  }
}
