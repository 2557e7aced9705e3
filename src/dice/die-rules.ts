import { DiceError, type Span } from './error';
import { MAX_REPEATS, MAX_SIDES } from './limits';
import { meets, type Condition, type DieRules, type Repeat } from './tree';

const CONDITION = String.raw`(?:>=|<=|=>|=<|=!|[<>=≥≤≠])-?\d+`;
const MODIFIER = String.raw`(k[hl]?|d[hl]|d(?=\d))(\d*)|(!!?|r)(i|\d*)(${CONDITION})?|${CONDITION}`;

/** The pattern of dice without their count: `d6`, `d%`, `d10!kh3`. The bound keeps backtracking short. */
export const DIE = String.raw`d(?:\d+|%|f)(?:${MODIFIER}){0,8}`;
const MODIFIERS = new RegExp(MODIFIER, 'g');

export const isDice = (text: string): boolean => new RegExp(`^\\d*${DIE}$`, 'i').test(text);

const only = (face: number): Condition => ({ low: face, high: face, negated: false });

function readCondition(text: string): Condition {
  const face = Number(text.replace(/^[^\d-]+/, ''));
  const strict = /[=≥≤]/.test(text) ? 0 : 1;
  if (/[>≥]/.test(text)) return { low: face + strict, high: Infinity, negated: false };
  if (/[<≤]/.test(text)) return { low: -Infinity, high: face - strict, negated: false };
  return { ...only(face), negated: /[!≠]/.test(text) };
}

function readRepeat(rules: DieRules, [, , , sign, limit, condition]: RegExpMatchArray, at: Span): Repeat {
  const rerolls = sign === 'r';
  const { lowest, sides } = rules;
  const on = condition ? readCondition(condition) : only(rerolls ? lowest : lowest + sides - 1);
  const endless = limit === 'i' || (!limit && !rerolls);
  const times = endless ? MAX_REPEATS : Number(limit || 1);
  const verb = rerolls ? 'reroll' : 'explode';
  if (times > MAX_REPEATS)
    throw new DiceError(at, `A die can ${verb} at most 100 times.`, 'Use a smaller number.');
  let face = lowest;
  while (face < lowest + sides && meets(face, on)) face++;
  if (endless && face === lowest + sides)
    throw new DiceError(
      at,
      `Every face would ${verb}, past the limit of 100 times.`,
      `Leave a face out, or set a limit such as ${sign}3.`,
    );
  return { on, times };
}

/** Reads text that matches `DIE`, found at `from`. */
export function readDieRules(written: string, from: number): DieRules {
  const text = written.toLowerCase();
  const size = /\d+|[%f]/.exec(text)?.[0] ?? '';
  const sides = size === '%' ? 100 : size === 'f' ? 3 : Number(size);
  if (sides < 1 || sides > MAX_SIDES)
    throw new DiceError(
      { from, to: from + 1 + size.length },
      'A die has from 1 to 10,000 sides.',
      'Change the number after the d.',
    );

  const rules: DieRules = { sides, lowest: size === 'f' ? -1 : 1, selections: [] };
  // The first `d` is the die's own, and no modifier.
  for (const match of ` ${text.slice(1)}`.matchAll(MODIFIERS)) {
    const [modifier, selection, count, sign] = match;
    const at = { from: from + match.index, to: from + match.index + modifier.length };
    if (selection === 'd' && match.index > 1 + size.length)
      throw new DiceError(
        at,
        "Dice can't stand in for a number here.",
        'To drop dice after another modifier, write dl.',
      );
    if (selection) {
      rules.selections.push({
        keeps: selection[0] === 'k',
        highest: selection !== 'd' && selection[1] !== 'l',
        count: +(count || 1),
      });
      continue;
    }
    if (sign === 'r' ? rules.reroll : sign ? rules.explode : rules.success)
      throw new DiceError(
        at,
        `These dice already have a modifier like "${modifier}".`,
        'Keep one of the two.',
      );
    if (sign === 'r') rules.reroll = readRepeat(rules, match, at);
    else if (sign) rules.explode = { ...readRepeat(rules, match, at), compounds: sign === '!!' };
    else rules.success = readCondition(modifier);
  }
  return rules;
}
