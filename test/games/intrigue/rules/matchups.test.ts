import { expect, test } from 'vitest';
import { matchups, pairsOf } from '../../../../src/games/intrigue/rules/views/matchups';
import { table } from './table';

const EQUAL = { stats: { presence: 4, command: 3 } };
const chance = (scene, cost) => matchups(scene, [['Ann', 'Cy']], cost)[0].cells[3].chance;

test('two equals with 7 dice land 17% of their Commands', () => {
  expect(chance(table({ Ann: EQUAL, Cy: EQUAL }).scene)).toBeCloseTo(379 / 2187, 12);
});

test('to afford a cost, a roll must land too, and the DC may eat its share', () => {
  const { scene } = table({ Ann: { stats: { presence: 4 } } });
  // Four dice against DC 2: 33, 9 and 1 of 81 rolls show at least 2, 3 and 4 successes.
  expect([1, 2, 3, 4].map((cost) => Math.round(chance(scene, cost) * 81))).toEqual([33, 33, 9, 1]);
  const surplus = table({ Ann: { stats: { presence: 4 } }, settings: { spendSurplusOnly: true } }).scene;
  expect([0, 1, 2, 3].map((cost) => Math.round(chance(surplus, cost) * 81))).toEqual([33, 9, 1, 0]);
});

test('every cell is what the turn then shows, with terrain, marks and conditions', () => {
  const { scene, give, declare, turn } = table({
    terrain: 'sacred_ground',
    Ann: { social_marks: ['Shared Dreams'], stats: { rituals: 2 } },
    Dov: { stats: { insight: 3 } },
  });
  give('Cy', 'suspicious');
  const rows = matchups(
    scene,
    pairsOf([
      ['Ann', 'Bea'],
      ['Cy', 'Dov'],
    ]),
  );
  expect(rows.map(({ actor, target }) => actor + target).join(' ')).toBe(
    'AnnCy AnnDov BeaCy BeaDov CyAnn CyBea DovAnn DovBea',
  );
  expect(rows[0].cells[4].odds).toMatchObject({ pool: { value: 7 }, dc: { value: 3 } });
  for (const { actor, approach, target, chance } of rows.flatMap(({ cells }) => cells)) {
    declare(actor, approach, target);
    expect(chance).toBe(turn().odds.chance);
  }
});

test('neutrals meet both sides, and nobody meets themselves', () => {
  expect(pairsOf([['A'], ['B'], ['N']]).join(' ')).toBe('A,B A,N B,N');
  expect(pairsOf([['A'], ['A', 'B']])).toEqual([['A', 'B']]);
});
