import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DiceError } from '../../src/dice/error';
import { countsSuccesses } from '../../src/dice/parse';
import { seededDice } from '../../src/dice/random';
import { roll } from '../../src/dice/roll';
import { odds } from '../../src/dice/roll-odds';
import { statName } from '../../src/dice/stat-name';
import { refusal, scopeOf } from './support';

const total = (text, own, others) => roll(text, scopeOf(own, others), () => 1).total;
const scope = scopeOf(
  { presence: 4, persuasion: 3, dexterity: 2, sleight_of_hand: 1, focus: null },
  { Corvin: { persuade: 2 } },
);
const attempt = (text) => roll(text, scope, seededDice(1));

describe('a stat', () => {
  it.each([
    'dex',
    'd',
    'dc',
    'df',
    'DF',
    'dl',
    'd20_bonus',
    'd6x',
    'Animal Handling',
    'level2',
    'level 2',
    'level-2',
    'сила',
    'Сила воли',
    '力量',
    'शक्ति',
    'ＨＰ',
    'sleight-of-hand',
    'constructor',
    'pool',
    'pool_size',
    'max hp',
    'max',
    'e',
    'pi',
    'in',
    'to',
    'mod',
    'not',
    'true',
    'Infinity',
    'v0',
    'vsync',
    "thieves' tools",
    '❤️',
  ])('can be named %s', (name) => {
    const stats = { [statName(name)]: 3 };
    expect(total(name, stats)).toBe(3);
    expect(total(`2*${name} + 1d6`, stats)).toBe(7);
    expect(total(`[[Isolde]].${name}-1`, {}, { Isolde: stats })).toBe(2);
  });

  it('is subtracted where the note has no hyphenated name', () => {
    expect(total('skill-discipline', { skill: 5, discipline: 2 })).toBe(3);
    expect(total('luck-off-hand-1', { luck: 5, off_hand: 2 })).toBe(2);
    expect(total('a-b + a - b', { a: 5, b: 2, a_b: 10 })).toBe(13);
  });

  it('leaves df as a Fate die where the note has no such stat', () => {
    expect(total('df + DF', {})).toBe(-2);
  });

  it.each([
    ['[[Isolde|the queen]]', 'Isolde'],
    ['[[Isolde\\|the queen]]', 'Isolde'],
    ['[[ Isolde#Past|her]]', 'Isolde'],
    ['[[NPCs/Dr. Zoë (the Elder) 🐉]]', 'NPCs/Dr. Zoë (the Elder) 🐉'],
    ['[[李明（长老）]]', '李明（长老）'],
    ['[[Guard 2d6 – vs + 1]]', 'Guard 2d6 – vs + 1'],
  ])('is read from %s', (link, note) => {
    expect(total(`(${link}.Wit)d6`, {}, { [note]: { wit: 3 } })).toBe(3);
  });
});

describe('a mistake', () => {
  it.each([
    ['1d6 + presense', 'presense', 'no stat "presense"', '"presence"'],
    ['1d6 + dex', 'dex', 'no stat', '"dexterity"'],
    ['sleight-of-hnad + 1', 'sleight-of-hnad', 'no stat', '"sleight_of_hand"'],
    ['luck', 'luck', 'no stat', 'Add it'],
    ['constructor', 'constructor', 'no stat', 'Add it'],
    ['focus', 'focus', "isn't a usable number", 'Correct'],
    ['[[Corvin]].pursuade', 'pursuade', 'in [[Corvin]]', '"persuade"'],
    ['[[Korvin]].persuade', '[[Korvin]]', 'no note', 'Check its name'],
    ['1 + [[Corvin]]', '[[Corvin]]', 'names no stat', '[[Corvin]].presence'],
    ['[[Corvin.wit', '[[Corvin.wit', "isn't closed", ']]'],
    ['8d6 >= 5', '>= 5', 'without spaces', 'Write 8d6>=5.'],
    ['8d6>= 5', '>= 5', 'without spaces', 'Write 8d6>=5.'],
    ['1d20 + 5 >= 15', '>= 15', 'must follow dice', '8d6>=5'],
    ['4d6 kh3', 'kh3', 'sign is missing', 'Write 4d6kh3.'],
    ['1d20 5', '5', 'sign is missing', 'Put + - * or /'],
    ['4d6kh3 2', '2', 'sign is missing', 'Put + - * or /'],
    ['2 3d6', '3d6', 'sign is missing', 'Put + - * or /'],
    ['presence 2d6', '2d6', 'sign is missing', 'Put + - * or /'],
    ['2d6! 5', '5', 'sign is missing', 'Put + - * or /'],
    ['4d6kh 3', '3', 'sign is missing', 'Write 4d6kh3.'],
    ['8d6 != 1', '!= 1', 'without spaces', 'Write 8d6=!1.'],
    ['2 d6', 'd6', 'sign is missing', 'Write 2d6'],
    ['presence d6', 'd6', 'sign is missing', '(presence)d6'],
    ['2d', 'd', 'no number of sides', '2d6'],
    ['2(1d6)', '(', 'sign is missing', '*'],
    ['4d6x3', 'x3', "isn't a dice modifier", 'kh'],
    ['4d6!!!', '!', 'already', 'Keep one'],
    ['2d6 +', '+', 'missing after', 'Add a number'],
    ['2d6 * / 2', '/', 'missing before', 'Add a number'],
    ['(2d6', '(', "isn't closed", ')'],
    ['2d6)', ')', 'never opened', 'Remove'],
    ['range(1, 9)', 'range', "isn't a function", 'floor'],
    ['floor(1, 2)', ',', 'comma', 'sign'],
    ['2d6 # fire', '#', 'no meaning', 'Remove'],
    [' ', ' ', 'nothing to roll', '2d6'],
    ['vs 3', 'vs', 'after a roll', '1d20 + 5 vs 15'],
    ['pool presence vs', 'vs', 'missing after', 'Add a number'],
    ['pool 6d6', '6d6', 'not dice', 'pool 6'],
    ['pool persuasion / 2', 'persuasion / 2', "Can't roll 1.5 dice", 'floor'],
    ['(presence - 5)d6', '(presence - 5)d6', "Can't roll -1 dice", 'max(0'],
    ['1d6 / (presence - 4)', '(presence - 4)', 'divides by zero', 'max(1'],
    ['9^9^9', '9^9^9', 'too large', 'smaller'],
    ['1d0', 'd0', 'from 1 to 10,000 sides', 'Change'],
  ])('in %s is pointed out', (text, at, message, fix) => {
    expect(refusal(text, attempt)).toEqual({
      at,
      message: expect.stringContaining(message),
      fix: expect.stringContaining(fix),
    });
  });

  const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
  it.each([
    ['1,000 dice', '500d6 + 500d6', '500d6 + 501d6'],
    ['1,000 dice', '(presence * 250)d6', '(presence * 251)d6'],
    ['1,000 dice', 'pool 1000', 'pool 1001'],
    ['500 characters', `${'-'.repeat(499)}1`, `${'-'.repeat(500)}1`],
    ['10,000 sides', '1d10000', '1d10001'],
    ['20 deep', nested(20), nested(21)],
    ['100 times', '1d1!100', '1d1!101'],
    ['100 times', '1d2!', '1d1!'],
    ['100 times', '1d6ri<6', '1d6ri<7'],
  ])('is a roll past the limit of %s', (limit, within, past) => {
    expect(attempt(within).total).toBeTypeOf('number');
    expect(odds(within, scope).mean).not.toBeNaN();
    expect(refusal(past, attempt).message).toContain(limit);
    expect(refusal(past, (text) => odds(text, scope)).message).toContain(limit);
  });

  it('is all that random text can bring', () => {
    const pieces = [
      ...'0123d6%F!r<>=≥+-−*/^(),.|#[]\\"\n;:?e💥\ud800 ',
      ...'2d6 d4 1d3 kh dl !! i presence focus df pool vs max( floor( [[Corvin]] .persuade 99999999999'.split(
        ' ',
      ),
      'pool ',
    ];
    const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => all.join(''));
    const sound = (text, run) => {
      try {
        return run().every((value) => Number.isFinite(value) && !Object.is(value, -0));
      } catch (error) {
        if (!(error instanceof DiceError)) throw error;
        const { from, to, message, fix } = error;
        return from >= 0 && from <= to && to <= text.length && !!fix && !/undefined|NaN/.test(message + fix);
      }
    };
    const property = fc.property(
      fc.oneof({ arbitrary: soup, weight: 4 }, fc.string({ unit: 'binary' })),
      (text) =>
        sound(text, () => [attempt(text).total]) && sound(text, () => odds(text, scope).chances.flat()),
    );
    fc.assert(property, { seed: 1, numRuns: 10_000 });
  }, 30_000);
});

describe('beside Dice Roller', () => {
  it('a second condition counts successes, and the roll is known to', () => {
    const rolls = ['1d4r<2>3', '2d6!=1=6', '1 + 8d6>=5', '1d4r<2', '2d6!=1', 'pool 6', '1d4r<'];
    expect(rolls.filter(countsSuccesses)).toEqual(['1d4r<2>3', '2d6!=1=6', '1 + 8d6>=5']);
  });

  it.each([
    '4d6=1=6',
    '5d10>=8-=1',
    '3d6>1d6',
    '1d[3,5]',
    '1d66%',
    '1dS',
    '3d',
    '4d6s',
    '4d6sd',
    '3d6u',
    '2d6|avg',
    '1d1!i',
  ])('%s is refused, never given another meaning', (text) => expect(() => attempt(text)).toThrow(DiceError));
});
