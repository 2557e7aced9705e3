import { describe, expect, test } from 'vitest';
import { actionsOf } from '../../../../src/games/intrigue/rules/views/choosing';
import { stage } from '../../../../src/games/intrigue/rules/views/roster';
import { bonds, table, tokens } from './table';

function cyIs(condition, options) {
  const t = table(options);
  t.give('Cy', condition, 'Ann');
  return t;
}

test('Entranced warns against hostility to its source', () => {
  const t = cyIs('entranced');
  expect(t.option('Cy', 'command', 'Ann')).toMatchObject({
    bar: null,
    warnings: [expect.stringContaining('Entranced')],
  });
  expect([t.option('Cy', 'command', 'Bea').warnings, t.option('Cy', 'charm', 'Ann').warnings]).toEqual([
    [],
    [],
  ]);
});

test('Suspicious raises the DC for everyone, and a second one only refreshes it', () => {
  const t = cyIs('suspicious');
  t.give('Cy', 'suspicious', 'Bea');
  expect([t.dc('Ann', 'charm', 'Cy'), t.dc('Dov', 'invoke', 'Cy')]).toEqual([3, 3]);
});

test('Ashamed costs a die on the next action, however long that waits', () => {
  const t = cyIs('ashamed');
  t.endRound();
  expect([t.pool('Cy', 'charm', 'Ann'), t.seat('Cy').statuses[0].expiry]).toEqual([2, 'next action']);
  t.silence('Cy');
  expect(t.statuses('Cy')).toEqual(['Held Silence']);
});

test('Inspired adds a die next round', () => {
  const t = cyIs('inspired');
  expect([1, 2, 3].map(() => [t.pool('Cy', 'charm', 'Ann'), t.endRound()][0])).toEqual([3, 4, 3]);
});

test('Inspired (Ally) adds a die against one target', () => {
  const t = table();
  t.send({ type: 'addStatus', who: 'Cy', status: 'Inspired (Ally)', source: 'Dov', about: 'Bea' });
  expect([t.pool('Cy', 'charm', 'Bea'), t.pool('Cy', 'charm', 'Ann')]).toEqual([4, 3]);
});

describe('Flustered', () => {
  test('loses the next action', () => {
    const t = cyIs('flustered');
    expect(() => t.silence('Cy')).toThrow('Flustered');
    t.endRound();
    expect([t.statuses('Cy'), t.text()]).toEqual([
      [],
      expect.stringContaining('Cy is Flustered, and loses the action.'),
    ]);
  });

  test.each([
    ['Spend a Bond with Dov', 0, 1],
    ['Burn “A debt” over Bea', 1, 0],
    ['Waive it', 1, 1],
  ])('is paid off by: %s', (label, rating, held) => {
    const t = cyIs('flustered', { Cy: { bonds: bonds({ Dov: 1 }), leverage: tokens('Bea', 'A debt') } });
    t.send(actionsOf(t.scene, 'Cy').hesitation.payments.find((payment) => payment.label === label).command);
    t.silence('Cy');
    expect([t.bond('Cy', 'Dov'), t.tokens('Cy').length]).toEqual([rating, held]);
  });
});

test('Unnerved costs one die on a roll of Spirit or Focus, and leaves Face and DCs', () => {
  const t = cyIs('unnerved');
  expect(['compose', 'invoke', 'charm'].map((approach) => t.pool('Cy', approach, 'Ann'))).toEqual([5, 2, 3]);
  expect([t.seat('Cy').face.value, t.dc('Ann', 'invoke', 'Cy')]).toEqual([6, 2]);
});

test('Distracted costs a die to Observe or Defend, and bars Silence next round only', () => {
  const t = cyIs('distracted');
  expect(['insight', 'deflect', 'charm'].map((approach) => t.pool('Cy', approach, 'Ann'))).toEqual([2, 2, 3]);
  t.endRound();
  expect(() => t.silence('Cy')).toThrow('Distracted');
  t.endRound();
  t.silence('Cy');
  expect(t.statuses('Cy')).toEqual(['Distracted', 'Held Silence']);
});

test('being Distracted again doesn’t lift the bar on Silence', () => {
  const t = table();
  t.give('Ann', 'distracted');
  t.endRound();
  t.give('Ann', 'distracted');
  expect(() => t.silence('Ann')).toThrow('Distracted');
});

test('Swayed takes 2 off the DC of its source’s next Engage, down to 1', () => {
  const t = cyIs('swayed', { Cy: { stats: { empathy: 5 } } });
  t.play('Bea', 'charm', 'Cy', 0);
  expect([t.dc('Ann', 'charm', 'Cy'), t.dc('Ann', 'invoke', 'Cy'), t.dc('Bea', 'charm', 'Cy')]).toEqual([
    2, 1, 4,
  ]);
  t.play('Ann', 'charm', 'Cy', 0);
  expect(t.statuses('Cy')).toEqual([]);
});

test('Fearful bars Command and Invoke at once, and warns of anything but a Defend next round', () => {
  const t = cyIs('fearful');
  const bars = () => ['command', 'invoke', 'charm'].map((approach) => t.option('Cy', approach, 'Bea').bar);
  const barred = ['Fearful: Cy can’t Command or Invoke.', 'Fearful: Cy can’t Command or Invoke.', null];
  expect([bars(), t.option('Cy', 'charm', 'Bea').warnings]).toEqual([barred, []]);
  t.endRound();
  expect([bars(), t.option('Cy', 'charm', 'Bea').warnings]).toEqual([
    barred,
    ['Fearful: Cy must Defend or leave.'],
  ]);
  expect(t.option('Cy', 'discredit', 'Bea').warnings).toEqual([]);
  t.endRound();
  expect(t.statuses('Cy')).toEqual([]);
});

test('Distrustful resists its source with one more die, and forms no Bond with them', () => {
  const t = cyIs('distrustful', { Cy: { stats: { empathy: 1 } } });
  expect([t.dc('Ann', 'charm', 'Cy'), t.dc('Ann', 'invoke', 'Cy'), t.dc('Bea', 'charm', 'Cy')]).toEqual([
    3, 2, 2,
  ]);
  expect([t.pool('Cy', 'deflect', 'Ann'), t.pool('Cy', 'deflect', 'Bea')]).toEqual([4, 3]);
  expect(() => t.use('Cy', 'charm.bond', 'Ann')).toThrow('Distrustful');
});

test('Shamed gives rolls against them a die, and offers to strain Bonds with them', () => {
  const t = cyIs('shamed', { Dov: { bonds: bonds({ Cy: 2 }) } });
  t.send({ type: 'settleOffer', offer: stage(t.scene).offers[0].id, accept: true });
  expect([t.pool('Bea', 'charm', 'Cy'), t.sheet('Dov').bonds.Cy.strained]).toEqual([4, true]);
});

test('no pile of penalties takes the last die', () => {
  const t = cyIs('haunted');
  for (const condition of ['ashamed', 'unnerved']) t.give('Cy', condition);
  expect(t.pool('Cy', 'invoke', 'Ann')).toBe(1);
});
