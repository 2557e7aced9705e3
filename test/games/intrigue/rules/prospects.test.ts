import { expect, test } from 'vitest';
import {
  bestChance,
  opponentsOf,
  prospects,
  tiesBetween,
} from '../../../../src/games/intrigue/rules/views/prospects';
import { bonds, table, tokens } from './table';

test('an opponent is shown with the approach that is likeliest to land on them', () => {
  const { scene } = table({ Ann: { stats: { command: 3, deception: 2 } }, Dov: { stats: { command: 5 } } });
  expect(opponentsOf(scene, 'Ann')).toEqual(['Cy', 'Dov']);
  // Two or more successes on six dice.
  expect(bestChance(scene, 'Ann', 'engage', 'Cy')).toEqual({
    name: 'Command',
    chance: expect.closeTo(473 / 729),
  });
  expect(bestChance(scene, 'Ann', 'engage', 'Dov').name).toBe('Deceive');
});

test('before the roll, each effect has its chance, and explains the conditions that it names', () => {
  const t = table();
  t.declare('Ann', 'persuade', 'Cy');
  const rows = Object.fromEntries(prospects(t.scene, t.turn().odds).map((row) => [row.id, row]));
  expect(rows['persuade.dc']).toMatchObject({ chance: expect.closeTo(7 / 27), explained: '' });
  expect(rows['persuade.ashamed']).toMatchObject({
    chance: expect.closeTo(1 / 27),
    explained: expect.stringMatching(/^Ashamed: −1 die/),
  });
});

test('the ties between two people leave out everyone else’s', () => {
  const Cy = { bonds: bonds({ Ann: 2, Bea: 4 }), leverage: tokens('Bea', 'A debt') };
  expect(tiesBetween(table({ Cy }).scene, 'Ann', 'Cy')).toMatchObject([
    { holder: 'Cy', bond: { rating: 2 }, tokens: [] },
  ]);
});

test('an offer outlasts a cancelled turn, and ends with the next action', () => {
  const t = table({ mood: 0 });
  t.use('Ann', 'persuade.ashamed', 'Cy');
  t.declare('Dov', 'charm', 'Ann');
  t.send({ type: 'cancel' });
  expect(t.scene.offers).toHaveLength(1);
  t.silence('Dov');
  expect(t.scene.offers).toEqual([]);
});
