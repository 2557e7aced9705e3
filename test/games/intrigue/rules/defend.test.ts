import { describe, expect, test } from 'vitest';
import { stage } from '../../../../src/games/intrigue/rules/views/roster';
import { bonds, table } from './table';

test.each(['compose', 'deflect', 'discredit', 'soften', 'guard'])(
  '%s raises the DC against everyone, for the round',
  (style) => {
    const t = table();
    t.roll('Cy', style, 'Ann', 2);
    t.buy(`${style}.dc`);
    t.buy(`${style}.dc`);
    t.confirm();
    expect([t.dc('Ann', 'charm', 'Cy'), t.dc('Bea', 'invoke', 'Cy')]).toEqual([4, 4]);
    t.endRound();
    expect(t.dc('Ann', 'charm', 'Cy')).toBe(2);
  },
);

test('Defends come first, but a late one is only warned of', () => {
  const t = table();
  t.play('Dov', 'compose', undefined, 0);
  expect(t.option('Cy', 'compose').warnings).toEqual([]);
  t.play('Ann', 'charm', 'Cy', 0);
  expect(t.option('Cy', 'compose')).toMatchObject({
    bar: null,
    target: 'Ann',
    warnings: [expect.stringContaining('already acted')],
  });
});

describe('Compose', () => {
  test('removes a Slight', () => {
    const t = table({ Cy: { slights: 2 } });
    t.use('Cy', 'compose.slight');
    expect(t.slights('Cy')).toBe(1);
  });

  test('blocks the first harmful condition, and only that', () => {
    const t = table();
    t.use('Cy', 'compose.block');
    t.use('Dov', 'persuade.inspire', 'Ann');
    t.use('Ann', 'persuade.ashamed', 'Cy');
    t.use('Bea', 'invoke.unnerved', 'Cy');
    expect(t.statuses('Cy')).toEqual(['Prepared Shift', 'Inspired', 'Unnerved']);
  });

  test('may let a condition through, to save the block', () => {
    const t = table();
    t.use('Cy', 'compose.block');
    t.roll('Ann', 'invoke', 'Cy', 2);
    t.buy('invoke.unnerved');
    t.tick('save_block');
    t.confirm();
    t.use('Bea', 'persuade.ashamed', 'Cy');
    expect(t.statuses('Cy')).toEqual(['Prepared Shift', 'Unnerved']);
  });

  test('adds a die next round, and then no more', () => {
    const t = table();
    t.use('Cy', 'compose.die');
    const pools = [1, 2, 3].map(() => [t.pool('Cy', 'charm', 'Ann'), t.endRound()][0]);
    expect(pools).toEqual([3, 4, 3]);
  });

  test('adds 2 to the DC next round, until they Engage', () => {
    const t = table();
    t.use('Cy', 'compose.stillness');
    expect(t.dc('Ann', 'charm', 'Cy')).toBe(2);
    t.endRound();
    expect(t.dc('Ann', 'charm', 'Cy')).toBe(4);
    t.play('Cy', 'charm', 'Bea', 0);
    expect(t.dc('Ann', 'charm', 'Cy')).toBe(2);
  });
});

describe('Deflect', () => {
  test('keeps the attacker from Observing them next round', () => {
    const t = table();
    t.use('Cy', 'deflect.conceal', 'Ann');
    expect(t.option('Ann', 'insight', 'Cy').bar).toBeNull();
    t.endRound();
    expect(t.option('Ann', 'insight', 'Cy').bar).toContain('can’t Observe');
    expect([t.option('Ann', 'insight', 'Dov').bar, t.option('Bea', 'insight', 'Cy').bar]).toEqual([
      null,
      null,
    ]);
  });

  test('passes one Slight on', () => {
    const t = table();
    t.use('Cy', 'deflect.redirect', 'Ann', { other: 'Dov' });
    t.use('Ann', 'command.slight', 'Cy');
    t.use('Bea', 'command.slight', 'Cy');
    expect([t.slights('Cy'), t.slights('Dov')]).toEqual([1, 1]);
  });

  test('gains false Leverage over the attacker that it names', () => {
    const t = table();
    t.use('Cy', 'deflect.leverage', 'Ann', { attacker: 'Bea' });
    expect(t.tokens('Cy')).toMatchObject([{ over: 'Bea', fake: true }]);
  });

  test('costs the attacker a die on their next action', () => {
    const t = table();
    t.use('Cy', 'deflect.shadows', 'Ann');
    expect(t.pool('Ann', 'charm', 'Dov')).toBe(2);
    t.play('Ann', 'charm', 'Dov', 0);
    expect(t.pool('Ann', 'charm', 'Dov')).toBe(3);
  });
});

describe('Discredit', () => {
  test('takes a success before the DC is checked', () => {
    const t = table();
    t.use('Cy', 'discredit.success', 'Ann');
    expect(t.odds('Ann', 'charm', 'Cy').chance).toBeCloseTo(1 / 27, 10);
    t.roll('Ann', 'charm', 'Cy', 2);
    expect(t.turn().roll).toMatchObject({ successes: 1, landed: false });
  });

  test.each([
    [1, ['Flustered']],
    [2, []],
  ])('leaves an attacker with %i successes %j', (successes, statuses) => {
    const t = table();
    t.use('Cy', 'discredit.flustered', 'Ann');
    t.play('Bea', 'charm', 'Cy', 0);
    t.play('Ann', 'charm', 'Cy', successes);
    expect([t.statuses('Ann'), t.statuses('Bea')]).toEqual([statuses, []]);
  });

  test('gives one free Observe or Shift Focus at once', () => {
    const t = table();
    t.use('Cy', 'discredit.free', 'Ann');
    expect(stage(t.scene).up).toBe('Cy');
    expect(() => t.declare('Cy', 'charm', 'Ann')).toThrow('a free action is Observe or Shift Focus');
    t.play('Cy', 'insight', 'Ann', 1);
    expect(() => t.declare('Cy', 'insight', 'Ann')).toThrow('already acted');
  });
});

describe('Soften', () => {
  test('rolls Empathy with the better of Wits and Presence', () => {
    expect(table({ Cy: { stats: { presence: 5, empathy: 2 } } }).pool('Cy', 'soften')).toBe(7);
  });

  test('takes one Slight fewer this round', () => {
    const t = table();
    t.use('Cy', 'soften.reduce');
    t.use('Ann', 'command.slight', 'Cy');
    t.use('Bea', 'command.slight', 'Cy');
    expect(t.slights('Cy')).toBe(1);
  });

  test('sways an attacker who has a Bond with the defender', () => {
    const t = table({ Ann: { bonds: bonds({ Cy: 1 }) }, Dov: { bonds: bonds({ Ann: 1 }) } });
    t.use('Cy', 'soften.swayed', 'Ann');
    expect(t.statuses('Ann')).toEqual(['Swayed']);
    expect(() => t.use('Dov', 'soften.swayed', 'Ann')).toThrow('Ann has no Bond with Dov');
  });

  test('offers peace to both', () => {
    const t = table({ Ann: { slights: 2 }, Cy: { slights: 1 } });
    t.use('Cy', 'soften.peace', 'Ann');
    expect([t.slights('Ann'), t.slights('Cy')]).toEqual([1, 0]);
  });
});

describe('Spiritual Guard', () => {
  test('costs the attacker a die to Invoke next round', () => {
    const t = table();
    t.use('Cy', 'guard.invoke', 'Ann');
    expect(t.pool('Ann', 'invoke', 'Cy')).toBe(3);
    t.endRound();
    expect([t.pool('Ann', 'invoke', 'Cy'), t.pool('Ann', 'charm', 'Cy')]).toEqual([2, 3]);
  });

  test('blocks spiritual conditions and any from Invoke, but no others', () => {
    const t = table();
    t.use('Cy', 'guard.block');
    t.use('Ann', 'charm.condition', 'Cy', { condition: 'entranced' });
    t.use('Bea', 'invoke.condition', 'Cy', { condition: 'fearful' });
    t.use('Dov', 'persuade.ashamed', 'Cy');
    expect(t.statuses('Cy')).toEqual(['Warded', 'Prepared Shift', 'Ashamed']);
  });

  test('shields an ally, after they reduce a Slight and before they pass one on', () => {
    const t = table();
    t.give('Dov', 'softened');
    t.use('Dov', 'deflect.redirect', 'Ann', { other: 'Ann' });
    t.use('Cy', 'guard.shield');
    t.use('Ann', 'command.slight', 'Dov');
    expect(t.statuses('Dov')).toEqual(['Scapegoat', 'Prepared Shift', 'Shielded']);
    t.use('Bea', 'command.slight', 'Dov');
    expect([t.statuses('Dov'), t.slights('Dov'), t.slights('Ann')]).toEqual([
      ['Scapegoat', 'Prepared Shift'],
      0,
      0,
    ]);
  });
});
