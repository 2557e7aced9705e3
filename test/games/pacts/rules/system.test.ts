import { describe, expect, test } from 'vitest';
import { poolsOf } from '../../../../src/games/pacts/rules/state';
import { system } from '../../../../src/games/pacts/rules/system';
import { bargainOdds, chanceToHold } from '../../../../src/games/pacts/rules/pools';
import { bandOf, perksOf } from '../../../../src/games/pacts/rules/tables';
import { itemise } from '../../../../src/engine/total';
import { weir } from './table';

describe('the tables', () => {
  test.each([
    [5, 'Legendary', 2],
    [4, 'Trusted', 1],
    [3, 'Trusted', 1],
    [2, 'Respected', 0],
    [1, 'Respected', 0],
    [0, 'Neutral', 0],
    [-1, 'Distrusted', -1],
    [-2, 'Distrusted', -1],
    [-3, 'Notorious', -1],
    [-4, 'Notorious', -1],
    [-5, 'Hunted', -2],
  ])('Reputation %i is %s: that many dice, and %i Volume', (reputation, name, volume) => {
    const { state, sign } = weir({ reputation });
    expect(bandOf(reputation).name).toBe(name);
    expect(poolsOf(state, 0).maker.value).toBe(6 + reputation);
    expect(sign(3, 0).pact_volume).toBe(5 + volume);
  });

  test.each([
    [1, 1, 1, 'scenes'],
    [2, 2, 12, 'hours'],
    [3, 3, 1, 'days'],
    [4, 4, 3, 'days'],
    [5, 5, 7, 'days'],
    [6, 6, 14, 'days'],
    [7, 7, 30, 'days'],
    [8, 8, 60, 'days'],
    [9, 10, null, 'until paid'],
    [14, 10, null, 'until paid'],
  ])('Volume %i gives %i acts, or %s %s', (volume, acts, time, measure) => {
    const signed = (service) => weir({ favor: 1 }).sign(volume - 1, 0, service);
    expect(signed('acts')).toMatchObject({ pact_volume: volume, pact_service: 'acts', pact_left: acts });
    expect(signed('time')).toMatchObject({ pact_service: measure, pact_left: time });
  });

  test.each([
    ['full tier', 2],
    ['Greater', 5],
    ['take form', 7],
    ['unbidden', 8],
    ['raise its powers', 9],
  ])('“%s” comes at Volume %i and carries upward', (words, from) => {
    for (let volume = 1; volume < 12; volume++) expect(perksOf(volume).includes(words)).toBe(volume >= from);
  });

  test('only Volume 1 acts at a lesser tier', () => {
    expect([1, 2].map((volume) => perksOf(volume).includes('lesser'))).toEqual([true, false]);
  });
});

describe('bargaining', () => {
  test('each open pact costs a die, down to one', () => {
    expect(itemise(poolsOf(weir().state, 1).maker)).toBe(
      'Cunning 3, Attune +3, Reputation +2, Open pacts −1',
    );
    expect(poolsOf(weir({ reputation: -5 }).state, 4).maker.value).toBe(1);
  });

  test('a tie succeeds at margin 0', () => {
    expect(weir().sign(2, 2)).toMatchObject({ pact_volume: 2, pact_favor: 2, pact_twisted: false });
  });

  test('Volume is never below 1', () => {
    expect(weir({ favor: 1, reputation: -5 }).sign(0, 0).pact_volume).toBe(1);
  });

  test.each([
    [1, 2, 2, 1],
    [2, 2, 3, 1],
    [4, 2, 4, 3],
    [2, 5, 3, 3],
  ])(
    'a twisted pact for Favor %i at Reputation %i owes %i for Volume %i',
    (favor, reputation, owed, volume) => {
      const pact = weir({ favor, reputation }).sign(1, 3);
      expect(pact).toMatchObject({ pact_twisted: true, pact_favor: owed, pact_volume: volume });
    },
  );

  test('refusing makes no pact and costs no Reputation', () => {
    const { state, maker, roll, send } = weir();
    roll(1, 3);
    send({ type: 'refuse', by: 'maker' });
    expect([state.notes.pact, maker.spirit_reputation]).toEqual([{}, 2]);
    expect(() => send({ type: 'sign', service: 'acts' })).toThrow('over');
  });

  test('an empty offering or a missing Tier is asked for', () => {
    expect(() => weir({ offering: ' ' }).roll(1, 0)).toThrow('what is offered');
    const { notes } = weir().state;
    expect(() => system.start(notes, { maker: 'Maren.md', spirit: 'unwritten:Wisp' })).toThrow('Wisp a Tier');
  });

  test('the wording may change after the roll, but not the Favor', () => {
    const { state, roll, send } = weir();
    roll(1, 3);
    send({ type: 'terms', terms: { offering: 'A year' } });
    expect(state.terms.offering).toBe('A year');
    expect(() => send({ type: 'terms', terms: { favor: 4 } })).toThrow('fixed');
  });

  test('real dice must fit the pool', () => {
    expect(() => weir().send({ type: 'bargain', openPacts: 1, roll: [6] })).toThrow('7 dice');
  });

  test('overrides win, and are logged', () => {
    const { send, sign, said } = weir();
    send({ type: 'override', what: 'spirit', value: 6 });
    send({ type: 'override', what: 'volume', value: 7 });
    expect(sign(4, 1).pact_left).toBe(7);
    expect(said()).toContain('6 dice (Tier 2, Dominion Influence +2, GM override +2)');
    expect(said()).toContain('Volume 7 (Favor 2, Margin +3, GM override +2)');
  });

  test('the odds are those of playing out every roll', () => {
    const volumes = Array(9).fill(0);
    // Three dice against two, each with one face in three that succeeds.
    for (let roll = 0; roll < 3 ** 5; roll++) {
      const hits = (digits) => [...digits].filter((digit) => digit === '0').length;
      const digits = roll.toString(3).padStart(5, '0');
      const pact = weir({ favor: 4, reputation: 5 }).sign(hits(digits.slice(0, 3)), hits(digits.slice(3)));
      if (!pact.pact_twisted) volumes[Math.min(9, pact.pact_volume) - 1] += 3 ** -5;
    }
    const odds = bargainOdds(3, 2, 5);
    expect(odds.volumes(4)).toEqual(volumes.map((chance) => expect.closeTo(chance, 12)));
    expect(odds.success).toBeCloseTo(
      volumes.reduce((a, b) => a + b),
      12,
    );
    expect(chanceToHold(1, 2)).toBeCloseTo(8 / 9, 12);
  });
});
