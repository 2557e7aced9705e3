import { expect, test } from 'vitest';
import { bonds, table } from './table';

const spend = (other) => ({ type: 'spendBond', holder: 'Ann', with: other, use: 'dice' });

test('a Bond adds its 2 dice to a pool that the GM has typed', () => {
  const t = table({ Ann: { bonds: bonds({ Cy: 2 }) } });
  t.declare('Ann', 'charm', 'Cy');
  t.send({ type: 'override', pool: 8, dc: 4 }, spend('Cy'));
  expect([t.turn().odds.pool.value, t.turn().odds.dc.value, t.bond('Ann', 'Cy')]).toEqual([10, 4, 1]);
  t.send({ type: 'override', pool: 7 });
  expect(t.turn().odds.pool.value).toBe(7);
  t.send({ type: 'override', pool: null });
  expect(t.turn().odds.pool.value).toBe(5);
});

test('it does in a Fallout roll too', () => {
  const t = table({ Ann: { bonds: bonds({ Bea: 2 }) } });
  t.send({ type: 'startFallout', between: ['Ann', 'Bea'] });
  t.answer('charm');
  t.send({ type: 'override', pool: 8 }, spend('Bea'));
  expect(t.prompt().odds.pool.value).toBe(10);
});

test('it does where the typed pool stands in for a stat that the note lacks', () => {
  const t = table({ Ann: { stats: { presence: null }, bonds: bonds({ Cy: 2 }) } });
  t.declare('Ann', 'charm', 'Cy');
  t.send({ type: 'override', pool: 4 }, spend('Cy'));
  expect(t.turn().odds.pool.value).toBe(6);
});

test('a circumstance moves a typed DC, and moves it back', () => {
  const t = table({ Ann: { social_marks: ['Gossip'] } });
  const toggle = (on) => ({ type: 'toggle', circumstance: t.turn().toggles[0].circumstance, on });
  t.declare('Ann', 'charm', 'Cy');
  t.send({ type: 'override', dc: 4 }, toggle(true));
  expect(t.turn().odds.dc.value).toBe(5);
  t.send(toggle(false));
  expect(t.turn().odds.dc.value).toBe(4);
});
