import { expect, test } from 'vitest';
import { whoIsUp } from '../../../../src/games/morale/rules/state';
import { BRANDT, gate, HALE, SABLE } from './gate';

test('everyone is up once a round, and a circumstance takes nobody’s turn', () => {
  const { state, roll, send, hit, recover } = gate();
  const up = () => whoIsUp(state)?.ref;
  hit(1);
  expect(up()).toBe(SABLE);
  roll({ type: 'attack', by: SABLE, targets: [HALE] }, 1);
  expect(up()).toBe(HALE);
  recover(0);
  expect(up()).toBe(BRANDT);
  send({ type: 'pass', who: BRANDT });
  expect(up()).toBeUndefined();
  send({ type: 'endRound' });
  expect(up()).toBe(SABLE);
});

test.each([
  ['keeps the turn', 0, HALE],
  ['is passed over once unconscious', -1, BRANDT],
])('someone who rolls Discipline to act %s', (_, degrees, next) => {
  const { state, roll, send } = gate('0/0/0/1');
  send({ type: 'pass', who: SABLE });
  roll({ type: 'act', by: HALE }, degrees);
  expect(whoIsUp(state)?.ref).toBe(next);
});

test('someone who joins the party is up before the foes', () => {
  const { state, send } = gate();
  send({ type: 'pass', who: SABLE });
  send({ type: 'join', who: SABLE, side: 0 });
  expect(whoIsUp(state)).toBe(state.members.at(-1));
});
