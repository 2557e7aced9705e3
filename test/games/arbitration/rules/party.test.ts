import { describe, expect, test } from 'vitest';
import {
  chanceToReach,
  exchange,
  knows,
  objections,
  persuade,
  persuasionBonus,
  spread,
  shareRumour,
} from '../../../../src/games/arbitration/rules/party';
import { plainText, recorder } from '../../../../src/engine/log';

const band = (ref, more) => ({
  ref,
  sheet: { party_reputation: 2, wp: 1, lp: 0, hex: '0412', items: [], information: [], ...more },
});
const goods = (more) => ({ items: [], information: [], ...more });
const deal = (gives, gets, more) => ({
  gives: goods(gives),
  gets: goods(gets),
  price: '',
  timely: true,
  ...more,
});
const said = ({ lines }) => lines.map(({ parts }) => plainText(parts, String)).join('\n');

describe('a Persuasion roll', () => {
  test.each([
    [9, false, 'success', 1],
    [10, false, 'failure', 1],
    [10, true, 'success', 0],
  ])('of 7 + 2 against %i, with WP %s, is a %s', (difficulty, spendsWp, result, wp) => {
    const { sheet } = band('Us');
    const log = recorder();
    persuade('Us', sheet, { difficulty, spendsWp }, [3, 4], log);
    expect([said(log).endsWith(`${result}.`), sheet.wp]).toEqual([true, wp]);
  });

  test('can’t spend WP that the party lacks', () => {
    const attempt = { difficulty: 10, spendsWp: true };
    expect(() => persuade('Us', band('Us', { wp: 0 }).sheet, attempt, 7, recorder())).toThrow('no WP');
    expect(chanceToReach(10, persuasionBonus(2, attempt))).toBeCloseTo(21 / 36, 12);
  });
});

describe('a trade', () => {
  test('moves one of two like items, and moves information rather than copying it', () => {
    const [us, them] = [band('Us', { items: ['Rope', 'Rope'] }), band('Them', { information: ['Map'] })];
    exchange(us, them, deal({ items: ['Rope'] }, { information: ['Map'] }), [], recorder());
    expect(us.sheet).toMatchObject({ items: ['Rope'], information: ['Map'] });
    expect(them.sheet).toMatchObject({ items: ['Rope'], information: [] });
    expect(() => exchange(them, us, deal({ information: ['Map'] }), [], recorder())).toThrow(
      'doesn’t have “Map”',
    );
    expect(() => exchange(us, them, deal(), [], recorder())).toThrow('Choose something');
  });

  test('at a market logs its price, and what the GM allowed', () => {
    const us = band('Us', { information: ['Map'] });
    const log = recorder();
    exchange(
      us,
      undefined,
      deal({ information: ['Map'] }, { items: ['Mule'] }, { price: '3 scrip' }),
      [],
      log,
    );
    expect(us.sheet).toMatchObject({ items: ['Mule'], information: [] });
    expect(said(log)).toMatch(/price of 3 scrip.*Flea Market buys information. The GM allows it/s);
  });

  const stall = (market_hex, flea_market = false) => [{ market_hex, flea_market }];
  const sale = deal({ information: ['Map'] });
  test.each([
    [band('Them', { hex: '412' }), sale, [], []],
    [band('Them', { hex: '0413' }), sale, [], ['They aren’t in the same hex.']],
    [band('Them'), deal({}, {}, { timely: false }), [], ['Both players should be present.']],
    [undefined, deal(), stall('412'), []],
    [undefined, deal(), stall('4120', true), ['No market is noted in this hex.']],
    [undefined, deal({}, {}, { timely: false }), stall('412'), ['It isn’t the Prepare Phase.']],
    [undefined, sale, stall('412'), ['Only the Flea Market buys information.']],
    [undefined, sale, stall('412', true), []],
    [
      undefined,
      deal({}, { information: ['Map'] }),
      stall('412'),
      ['Only the Flea Market sells information.'],
    ],
    [undefined, deal({}, { information: ['Map'] }), stall('412', true), []],
  ])('warns where the rules object (%#)', (other, trade, markets, warnings) => {
    expect(objections(band('Us').sheet, other?.sheet, trade, markets)).toEqual(warnings);
  });
});

test('a rumour is copied by sharing and known to all once spread, and its truth is never logged', () => {
  const rumour = { rumour: 'The well is dry', hex: 'K7', known_by: [], face_up: false, truth: 'Pumped out' };
  const log = recorder();
  expect(() => shareRumour(rumour, 'Them', 'Us', log)).toThrow('doesn’t know');
  shareRumour(rumour, 'Us', undefined, log);
  shareRumour(rumour, 'Them', 'Us', log);
  expect([rumour.known_by, knows(rumour, 'Others')]).toEqual([['Us', 'Them'], false]);
  spread(rumour, false, log);
  expect(knows(rumour, 'Others')).toBe(true);
  expect(said(log)).toContain('It isn’t the Prepare Phase.');
  expect(said(log)).not.toContain('Pumped');
});
