import { expect, test } from 'vitest';
import {
  breakPact,
  countMaintained,
  fulfil,
  markPaid,
  passTime,
  describePact,
  release,
  setLeft,
  useAct,
} from '../../../../src/games/pacts/rules/signed-pact';
import { pact as pactKind } from '../../../../src/games/pacts/rules/notes';
import { blankSheet } from '../../../../src/engine/note-schema';
import { weir } from './table';

function signed({ service = 'acts', hits = 4, ...more } = {}) {
  const table = weir(more);
  const pact = table.sign(hits, 1, service);
  return { ...table, pact, costsADie: () => countMaintained([pact], 'Maren.md') === 1 };
}

test('an act needs a reason, and there are only so many', () => {
  const { pact, log } = signed({ hits: 1 });
  expect(() => useAct(pact, ' ', false, log)).toThrow('what the act is for');
  useAct(pact, 'A gust', false, log);
  useAct(pact, 'A gust', false, log);
  expect(describePact(pact)).toBe('Served, unpaid');
  expect(() => useAct(pact, 'A third', false, log)).toThrow('over');
});

test('an ongoing effect costs one act a scene', () => {
  const { pact, log } = signed();
  const left = ['The chase', 'the chase ', 'The canyon', 'The chase'].map((scene) => {
    useAct(pact, scene, true, log);
    return pact.pact_left;
  });
  expect(left).toEqual([4, 4, 3, 3]);
});

test('a pact for time counts days and not acts', () => {
  const { pact, log } = signed({ service: 'time' });
  expect(() => useAct(pact, 'The chase', true, log)).toThrow('for a time');
  passTime(pact, 6, log);
  expect(describePact(pact)).toBe('1 day left');
  passTime(pact, 6, log);
  expect(pact.pact_left).toBe(0);
});

test('at Volume 9 the spirit may serve until it is paid', () => {
  const { pact, log } = signed({ service: 'time', hits: 8 });
  expect(() => passTime(pact, 100, log)).toThrow('doesn’t wear');
  markPaid(pact, true, log);
  expect(describePact(pact)).toBe('Ready to fulfil');
});

test('a pact costs its own maker a die until both sides are done', () => {
  const { pact, log, costsADie } = signed();
  expect(countMaintained([pact], 'Tam.md')).toBe(0);
  markPaid(pact, true, log);
  expect(costsADie()).toBe(true);
  release(pact, true, log);
  expect(costsADie()).toBe(false);
});

test.each([
  [2, 1, 2],
  [2, 2, 3],
  [5, 6, 5],
])('at Reputation %i, %i successes against Tier 2 leave it at %i', (reputation, hits, after) => {
  const { pact, maker, log } = signed({ reputation });
  release(pact, true, log);
  fulfil(pact, maker, { roll: Array.from({ length: 6 }, (_, i) => (i < hits ? 5 : 4)) }, log);
  expect(maker.spirit_reputation).toBe(after);
});

test('there is one Reputation roll, after the service, and an unpaid pact stays open', () => {
  const { pact, maker, log, costsADie } = signed();
  expect(() => fulfil(pact, maker, { roll: 2 }, log)).toThrow('isn’t over');
  release(pact, true, log);
  fulfil(pact, maker, { roll: 2 }, log);
  expect(() => fulfil(pact, maker, { roll: 2 }, log)).toThrow('one Reputation roll');
  expect(costsADie()).toBe(true);
  markPaid(pact, true, log);
  expect(pact).toMatchObject({ pact_status: 'fulfilled', pact_volume: 5 });
});

test('a dishonourable end gets no roll', () => {
  const { pact, maker, log } = signed();
  release(pact, true, log);
  markPaid(pact, true, log);
  fulfil(pact, maker, undefined, log);
  expect([pact.pact_status, pact.pact_conduct, maker.spirit_reputation]).toEqual([
    'fulfilled',
    'dishonourable',
    2,
  ]);
});

test.each([
  [2, 1, 1],
  [2, 3, -1],
  [-5, 1, -5],
])('breaking at Reputation %i with a loss of %i leaves %i and a stain, once', (reputation, loss, after) => {
  const { pact, maker, log, costsADie } = signed({ reputation });
  breakPact(pact, maker, 'Pact.md', loss, log);
  expect(() => breakPact(pact, maker, 'Pact.md', loss, log)).toThrow('broken');
  expect(maker).toMatchObject({ spirit_reputation: after, spirit_stains: ['Pact.md'] });
  expect([pact.pact_left, costsADie()]).toEqual([0, false]);
});

test('a pact written by hand takes its acts from its Volume, and guesses nothing else', () => {
  const { maker, log } = weir();
  const pact = { ...blankSheet(pactKind), pact_maker: 'Maren.md' };
  expect(describePact(pact)).toBe('Say how much is left');
  expect(() => useAct(pact, 'A gust', false, log)).toThrow('how much is left');
  pact.pact_volume = 3;
  useAct(pact, 'A gust', false, log);
  expect(pact.pact_left).toBe(2);
  release(pact, true, log);
  expect(() => fulfil(pact, maker, { roll: 1 }, log)).toThrow('Tier');
});

test('a pact written in other units than its Volume gives is asked what is left', () => {
  const { log } = weir();
  const inDays = (pact_volume) => ({ ...blankSheet(pactKind), pact_service: 'days', pact_volume });
  expect(describePact(inDays(4))).toBe('3 days left');
  const pact = inDays(2);
  expect(() => passTime(pact, 1, log)).toThrow('how much is left');
  setLeft(pact, 2, log);
  expect(describePact(pact)).toBe('2 days left');
});
