import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { atLeast, atMost, difference, exactly, poolOdds, sumOdds } from '../../src/dice/odds';
import { seededDice } from '../../src/dice/random';
import { roll } from '../../src/dice/roll';
import { odds } from '../../src/dice/roll-odds';
import { refusal, scopeOf } from './support';

const scope = scopeOf({ wit: 2 }, { Corvin: { persuade: 3 } });
const oddsOf = (text) => odds(text, scope);
const sum = (chances) => chances.reduce((all, [, p]) => all + p, 0);

/** Rolls the text with every sequence of faces there is; nothing if there are over `limit` of them. */
function enumerate(text, limit = 3000) {
  const totals = new Map();
  const path = [];
  for (let n = 0; n < limit; n++) {
    let depth = 0;
    const { total } = roll(text, scope, (sides) => (path[depth++] ??= { face: 1, sides }).face);
    const key = +total.toFixed(9);
    totals.set(key, (totals.get(key) ?? 0) + path.reduce((p, { sides }) => p / sides, 1));
    while (path.length && path.at(-1).face === path.at(-1).sides) path.pop();
    if (!path.length) return [...totals].sort((a, b) => a[0] - b[0]);
    path.at(-1).face++;
  }
  return undefined;
}

const one = (...choices) => fc.constantFrom(...choices);
const joined = (...pieces) => fc.tuple(...pieces).map((all) => all.join(''));
const maybe = (piece) => fc.oneof(one(''), piece);
const condition = joined(one('>=', '>', '<', '<=', '=', '=!'), one(0, 1, 2, 3, 4));
const selection = joined(one('k', 'kh', 'kl', 'dh', 'dl'), one('', 0, 1, 2, 5));
const term = joined(
  one('', 0, 1, 2, 2, 3, 3, 4, '(wit)', '(1d2)', '(1d3 - 1)'),
  one('d1', 'd2', 'd3', 'd3', 'd4', 'dF'),
  maybe(joined(one('r', 'r1', 'r2'), maybe(condition))),
  maybe(joined(one('!1', '!2', '!!1', '!!2'), maybe(condition))),
  maybe(selection),
  maybe(maybe(selection)),
  maybe(condition),
);
const operand = one(
  '1d4',
  '2d3kh',
  '3',
  '0.5',
  'wit',
  '(1d3 * 10)',
  '(1d4 / 3)',
  '1d3!1',
  '[[Corvin]].persuade',
);
const arithmetic = fc.oneof(
  joined(operand, one('+', '-', '*', '/'), operand, one('+', '-', '*', '/'), operand),
  joined(one('floor', 'ceil', 'round', 'abs', '-'), one('('), operand, one('/2 - '), operand, one(')')),
  joined(one('min(', 'max('), operand, one(','), operand, one(',2dF^2)')),
  joined(one('pool '), one('wit', 'wit + 2', 'wit - 5'), maybe(one(' vs 2'))),
);

describe('exact odds', () => {
  it.each([
    ['dice with any modifiers', term, 500],
    ['arithmetic and pools', arithmetic, 200],
  ])(
    'equal enumeration for %s',
    (_, texts, numRuns) => {
      const property = fc.property(texts, (text) => {
        const expected = enumerate(text);
        fc.pre(!!expected);
        const { chances, min, max, mean, cut } = oddsOf(text);
        expect(chances.map(([value]) => +value.toFixed(9))).toEqual(expected.map(([value]) => value));
        expect(Math.max(...chances.map(([, p], i) => Math.abs(p - expected[i][1])))).toBeLessThan(1e-12);
        expect([min, max, cut]).toEqual([chances[0][0], chances.at(-1)[0], undefined]);
        expect(mean).toBeCloseTo(
          expected.reduce((all, [value, p]) => all + value * p, 0),
          7,
        );
      });
      fc.assert(property, { seed: 1, numRuns });
    },
    30_000,
  );

  it('agree with Icepool', () => {
    expect(atLeast(oddsOf('7d6>=5'), 3)).toBeCloseTo(0.4293552812, 9);
    expect(oddsOf('4d6kh3').mean).toBeCloseTo(12.2445987654, 9);
    expect(atLeast(oddsOf('20d6kh10'), 50)).toBeCloseTo(0.4829158786, 9);
    expect(atLeast(oddsOf('100d6'), 375)).toBeCloseTo(0.0757775879, 9);
  });

  it.each([
    '3d6 + 2',
    'd%',
    '4dF',
    '4d6kh3',
    '2d10ri<3',
    '2d6!',
    '8d6!=6>=5',
    '3d6!!kh2',
    '4d6!kh3',
    '4d6!>=5dl1',
    '3d4!=2kl2',
    '(1d4!)d6',
    'max(1d8!, 1d6!)',
    'pool wit + 5 vs 3',
  ])('fit seeded rolls of %s', (text) => {
    const dice = seededDice(7);
    const totals = Array.from({ length: 10_000 }, () => roll(text, scope, dice).total);
    const expected = oddsOf(text);
    const gaps = expected.chances.map(([value]) =>
      Math.abs(totals.filter((total) => total <= value).length / totals.length - atMost(expected, value)),
    );
    // The Kolmogorov-Smirnov bound that a true fit passes 999 times in 1,000.
    expect(Math.max(...gaps)).toBeLessThan(1.95 / Math.sqrt(totals.length));
  });

  it.each(['1d6!', '8d6!', '4d6!!dl1', '4d6!kh3', '8d6!=6>=5', '2d6! + 3'])('say where %s is cut', (text) => {
    const { chances, max, cut } = oddsOf(text);
    expect(cut.at).toBe(max);
    expect(cut.beyond).toBeGreaterThan(0);
    expect(cut.beyond).toBeLessThan(1e-11);
    expect(sum(chances) + cut.beyond).toBeCloseTo(1, 13);
  });

  it('follow an exploding die far enough for its mean', () => {
    expect(oddsOf('1d6!').mean).toBeCloseTo(4.2, 9);
    expect(exactly(oddsOf('1d6!'), 6)).toBe(0);
  });

  it('cut the low end when exploding dice are subtracted', () => {
    const { min, cut } = oddsOf('10 - 1d6!');
    expect(cut.at).toBe(min);
  });

  it('keep the range and the far tails of a large roll', () => {
    expect(oddsOf('1000d6')).toMatchObject({ min: 1000, max: 6000, mean: expect.closeTo(3500, 6) });
    expect(oddsOf('1000d6>=5 + 1')).toMatchObject({ min: 1, max: 1001 });
    expect(oddsOf('1000d6kh3')).toMatchObject({ min: 3, max: 18 });
    expect(exactly(oddsOf('100d6'), 599) / (100 * 6 ** -100)).toBeCloseTo(1, 10);
  });

  it("give a pool's chance against its DC", () => {
    const { pool } = oddsOf('pool wit + 5 vs [[Corvin]].persuade');
    expect(pool).toMatchObject({ dice: 7, dc: 3, chance: expect.closeTo(0.4293552812, 9) });
    expect(odds('pool 6', scopeOf({}, {}, 6)).mean).toBeCloseTo(1, 12);
  });

  it.each([
    ['1000d6!', 4200],
    ['100d20!', 21000 / 19],
    ['300d6!!', 1260],
    ['1000d6!=6>=5', 400],
  ])('reach %s, and leave out no more than they say', (text, mean) => {
    const found = oddsOf(text);
    expect(found.mean).toBeCloseTo(mean, 6);
    expect(found.cut.beyond).toBeLessThan(2e-12);
    expect(found.chances.reduce((sum, [, p]) => sum + p, found.cut.beyond)).toBeCloseTo(1, 12);
  });

  it('take "vs DC 3" as "vs 3"', () => {
    expect(oddsOf('pool 7 vs DC 3').pool).toEqual(oddsOf('pool 7 vs 3').pool);
  });

  it.each(['1000d10000', '1000d100kh500', '1000d6!kh500', '1d10000 * 1d10000', '(1d999)d1000', '9d10000!>2'])(
    'are refused for %s, which can still be rolled',
    (text) => {
      expect(refusal(text, oddsOf).message).toContain('too long');
      expect(roll(text, scope, seededDice(1)).total).toBeGreaterThan(0);
    },
  );

  it.each([
    ['6 / (1d2 - 1)', 'divides by zero'],
    ['(1d4 - 2)d6', "Can't roll -1 dice"],
    ['(1d4 / 2)d6', "Can't roll 0.5 dice"],
    ['(1d1000)d6', '1,000 dice'],
  ])('are refused when some faces break %s', (text, message) => {
    expect(refusal(text, oddsOf).message).toContain(message);
  });
});

describe('odds for the rules', () => {
  it('count the successes of a pool', () => {
    expect(atLeast(poolOdds(7, 5), 3)).toBeCloseTo(0.4293552812, 9);
    expect(atLeast(poolOdds(7, 5), 0)).toBe(1);
    expect(atLeast(poolOdds(2, 6), 3)).toBe(0);
    expect(poolOdds(0, 5).chances).toEqual([[0, 1]]);
  });

  it('roll under a target on 3d6', () => {
    expect(atMost(sumOdds(3, 6), 10)).toBeCloseTo(0.5, 12);
    expect(exactly(sumOdds(3, 6), 18)).toBeCloseTo(1 / 216, 12);
  });

  it('give the margin of opposed pools', () => {
    const margin = difference(poolOdds(2, 5), poolOdds(1, 5));
    expect(margin).toMatchObject({ min: -1, max: 2 });
    expect(exactly(margin, -1)).toBeCloseTo(4 / 27, 12);
  });
});
