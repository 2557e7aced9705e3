import { describe, expect, test } from 'vitest';
import { stage } from '../../../../src/games/intrigue/rules/views/roster';
import { bondSpends } from '../../../../src/games/intrigue/rules/views/spends';
import { bonds, table, tokens } from './table';

describe('a Bond', () => {
  const bonded = () => table({ Ann: { bonds: bonds({ Cy: 2, Bea: 1 }) } });
  const open = (t) => bondSpends(t.scene).map(({ command }) => `${command.use} ${command.with}`);
  const spend = (t, use, other, more) =>
    t.send({ type: 'spendBond', holder: 'Ann', with: other, use, ...more });

  test.each(['vulnerability', 'hardship', 'forgiveness'])('grows through %s', (reason) => {
    const t = bonded();
    t.send({ type: 'gainBond', who: 'Ann', with: 'Cy', reason });
    expect([t.bond('Ann', 'Cy'), t.bond('Cy', 'Ann')]).toEqual([3, 0]);
  });

  test('adds 2 dice against its subject, and the roll takes no second spend', () => {
    const t = bonded();
    t.declare('Ann', 'charm', 'Cy');
    expect(open(t)).toEqual(['dice Cy']);
    spend(t, 'dice', 'Cy');
    t.send({ type: 'roll', faces: [1, 1, 1, 1, 1] });
    expect([open(t), t.bond('Ann', 'Cy')]).toEqual([[], 1]);
  });

  test('keeps its dice when the declaration is cancelled and made again', () => {
    const t = bonded();
    t.declare('Ann', 'charm', 'Cy');
    spend(t, 'dice', 'Cy');
    t.send({ type: 'cancel' });
    expect(t.pool('Ann', 'command', 'Cy')).toBe(5);
  });

  test('with anyone rerolls one failed die, and stays in the note at 0', () => {
    const t = bonded();
    t.declare('Ann', 'charm', 'Dov');
    t.send({ type: 'roll', faces: [6, 2, 1] });
    expect(() => spend(t, 'reroll', 'Bea', { die: 0, face: 5 })).toThrow('Only a die that failed');
    spend(t, 'reroll', 'Bea', { die: 2, face: 5 });
    expect(t.turn().roll).toMatchObject({ faces: [6, 2, 5], landed: true });
    expect([open(t), t.sheet('Ann').bonds.Bea.rating]).toEqual([[], 0]);
  });

  test('can’t be spent while strained', () => {
    const t = bonded();
    t.send({ type: 'strainBond', who: 'Ann', with: 'Cy' });
    t.declare('Ann', 'charm', 'Cy');
    expect(open(t)).toEqual([]);
    t.send({ type: 'mendBond', who: 'Ann', with: 'Cy' });
    expect(open(t)).toEqual(['dice Cy']);
  });

  test('that breaks falls to 0, and offers a Slight and Fallout', () => {
    const t = bonded();
    t.send({ type: 'breakBond', who: 'Ann', with: 'Cy' });
    expect([t.bond('Ann', 'Cy'), stage(t.scene).offers.map(({ id }) => id)]).toEqual([
      0,
      ['slight', 'fallout'],
    ]);
  });
});

describe('Leverage', () => {
  const armed = (Cy) => table({ Ann: { leverage: tokens('Cy', 'A', 'B') }, Cy });
  const spend = (t, secret, use, more) =>
    t.send({ type: 'spendLeverage', holder: 'Ann', over: 'Cy', secret, use, ...more });

  test.each(['secret', 'witness', 'rite', 'debt'])('is gained by a %s, and needs its words', (reason) => {
    const t = table();
    const gain = (secret) => t.send({ type: 'addLeverage', who: 'Ann', over: 'Cy', secret, reason });
    expect(() => gain(' ')).toThrow('needs a secret');
    gain('A debt');
    expect(t.tokens('Ann')).toMatchObject([{ secret: 'A debt' }]);
  });

  test('triggers an effect of cost 2 or less, with no roll and no action', () => {
    const t = armed();
    spend(t, 'A', 'effect', { effect: 'command.condition', answers: { condition: 'ashamed' } });
    expect([t.statuses('Cy'), t.seat('Ann').canAct]).toEqual([['Ashamed'], true]);
    t.silence('Dov');
    expect(() => spend(t, 'B', 'effect', { effect: 'command.slight' })).toThrow('Leverage triggers one of');
  });

  test('inflicts a Slight past any defence, once a turn', () => {
    const t = armed();
    t.use('Cy', 'soften.reduce');
    spend(t, 'A', 'slight');
    expect(() => spend(t, 'B', 'slight')).toThrow('already spent Leverage this turn');
    expect(t.slights('Cy')).toBe(1);
  });

  test('cuts Face for the scene, and the cuts add up to a Falter', () => {
    const t = armed({ slights: 5 });
    spend(t, 'A', 'face');
    t.endRound();
    spend(t, 'B', 'face');
    t.answer('lash_out');
    expect([t.seat('Cy').face.value, t.seat('Cy').baseFace.value, t.slights('Ann')]).toEqual([4, 6, 1]);
  });

  test.each([
    ['charm', 1, 'falter'],
    ['charm', 2, undefined],
    ['insight', 0, undefined],
  ])('forces a Falter on a missed DC: %s with %i gives %s', (approach, successes, kind) => {
    const t = armed();
    spend(t, 'A', 'falter');
    t.play('Cy', approach, 'Bea', successes);
    expect(t.prompt()?.kind).toBe(kind);
    expect(() => spend(t, 'B', 'falter')).toThrow('Once a scene');
  });

  test('stays in the note when burned, and can be renewed', () => {
    const t = armed();
    t.send({ type: 'dropLeverage', who: 'Ann', over: 'Cy', secret: 'A' });
    expect(Object.values(t.sheet('Ann').leverage).map(({ burned }) => burned)).toEqual([true, false]);
    t.send({ type: 'addLeverage', who: 'Ann', over: 'Cy', secret: 'A' });
    expect(t.tokens('Ann')).toHaveLength(2);
  });
});

test('a token that is already held can’t be added again, so a false one stays false', () => {
  const t = table();
  const add = { type: 'addLeverage', who: 'Ann', over: 'Cy', secret: 'A debt' };
  t.send({ ...add, fake: true });
  expect(() => t.send({ ...add, secret: ' A debt ' })).toThrow('Ann already holds “A debt” over Cy.');
  expect(t.tokens('Ann')).toMatchObject([{ fake: true }]);
});

test('a strained Bond that fell to 0 starts again unstrained', () => {
  const t = table({ Ann: { bonds: { Cy: { with: 'Cy', rating: 2, strained: true } } } });
  const set = (rating) => t.send({ type: 'setBond', who: 'Ann', with: 'Cy', rating });
  set(1);
  expect(t.sheet('Ann').bonds.Cy.strained).toBe(true);
  set(0);
  set(1);
  expect(t.sheet('Ann').bonds.Cy.strained).toBe(false);
});
