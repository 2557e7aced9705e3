import { expect, test } from 'vitest';
import { planKept } from '../../src/dice/keep-odds';
import { roll } from '../../src/dice/roll';
import { odds } from '../../src/dice/roll-odds';
import { loaded, refusal, scopeOf } from './support';

const scope = scopeOf({ strength: 7, x: 12, half: 1.5 }, { Ogre: { ac: 15 } });
const rolled = (text, faces) => roll(text, scope, loaded(faces));

test.each([
  ['2d20d1', [4, 17], 17],
  ['3d10>strength', [7, 8, 10], 2],
  ['2d20>=[[Ogre]].ac + strength', [15, 14], 8],
  ['2d20<x + x', [11, 12], 13],
  ['1d10r<(strength - 4)', [2, 9], 9],
  ['2d(strength * 2) + round(half)', [14, 1], 17],
  ['(1 + 1)d(x)kh', [3, 12], 12],
])('%s is rolled', (text, faces, total) => expect(rolled(text, faces).total).toBe(total));

test('computed sides and thresholds have exact odds, and list their stats', () => {
  expect(odds('1d(strength)', scope)).toMatchObject({ max: 7, stats: [{ label: 'strength', value: 7 }] });
  expect(odds('5d10>strength', scope).mean).toBeCloseTo(1.5);
});

test('a check gives its verdict and its chance', () => {
  expect(rolled('1d20+5 vs 15', [10]).check).toEqual({ dc: 15, met: true });
  expect(rolled('1d20 vs [[Ogre]].ac', [14]).check).toEqual({ dc: 15, met: false });
  expect(odds('1d20+5 vs DC 15', scope).check.chance).toBeCloseTo(0.55);
});

test.each([
  ['1d4d6', '1d4d6', 'drop every die'],
  ['5d10>strenght', 'strenght', 'no stat'],
  ['1d(half)', '(half)', '1.5'],
  ['1d(1d6)', '(1d6)', 'not dice'],
  ['1d(strength', '(strength', 'needs a number'],
  ['d20 vs d20', 'd20', 'not dice'],
  ['d20 vs 3 vs 4', 'vs', 'once'],
])('%s is refused', (text, at, message) =>
  expect(refusal(text, (each) => odds(each, scope))).toMatchObject({
    at,
    message: expect.stringContaining(message),
  }),
);

test.each([
  [41, 6, 'dl2', false],
  [25, 4, 'dh1', true],
])('dropping a few of %i d%i agrees with dealing every die out', (count, sides, drop, highest) => {
  const rules = { sides, lowest: 1, selections: [{ keeps: false, highest, count: Number(drop[2]) }] };
  const dealt = planKept(rules, [{ count, faces: { min: 1, p: Array(sides).fill(1) } }], () => {})();
  const chances = new Map(odds(`${count}d${sides}${drop}`, scope).chances);
  dealt.p.forEach((chance, i) => expect(chances.get(dealt.min + i) / chance).toBeCloseTo(1, 6));
});

test.each([
  ['1000d6dl1', 3499],
  ['10d1000!', (10 * 500.5) / 0.999],
])('%s has exact odds', (text, mean) => {
  const found = odds(text, scope);
  expect(found.mean).toBeCloseTo(mean, 5);
  expect(found.chances.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 10);
});
