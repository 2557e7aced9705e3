import { describe, expect, test } from 'vitest';
import { computeOdds, targetOf } from '../../../../src/games/morale/rules/checks';
import { itemise } from '../../../../src/engine/total';
import { BRANDT, gate, HALE, SABLE } from './gate';

const threat = { type: 'attack', route: 'intimidation', by: SABLE, targets: [HALE] };
const retort = { ...threat, by: HALE, targets: [SABLE] };
const aura = { environmental: true, cause: 'Aura' };

describe('attacks', () => {
  test.each([
    [-1, '0/0/0/0'],
    [0, '1/0/0/0'],
    [2, '1/0/0/0'],
    [3, '0/1/0/0'],
    [5, '0/1/0/0'],
    [6, '0/0/1/0'],
    [8, '0/0/1/0'],
    [9, '0/0/0/1'],
    [30, '0/0/0/1'],
  ])('NDV %i gives %s', (ndv, after) => {
    const { hit, track } = gate();
    hit(ndv);
    expect(track()).toBe(after);
  });

  test.each([
    ['2/0/0/0', 0, '3/0/0/0'],
    ['3/0/0/0', 0, '3/1/0/0'],
    ['0/2/0/0', 3, '0/2/1/0'],
    ['3/2/1/0', 0, '3/2/1/1'],
    ['0/0/1/1', 6, '0/0/1/1'],
    ['0/0/0/1', 0, '1/0/0/1'],
  ])('on %s, NDV %i goes to the first row with room: %s', (before, ndv, after) => {
    const { hit, track } = gate(before);
    hit(ndv);
    expect(track()).toBe(after);
  });

  test('a roll at the target hits, and one over it misses', () => {
    const { roll, track } = gate();
    roll(threat, [6, 6, 1]);
    expect(track()).toBe('0/0/0/0');
    roll(threat, [6, 5, 1]);
    expect(track()).toBe('1/0/0/0');
  });

  test('one roll meets each Discipline in a group, and a missing one is asked for', () => {
    const { roll, send, track } = gate();
    const group = { ...threat, targets: [HALE, BRANDT] };
    expect(() => roll(group, [3, 3, 3])).toThrow('Give Brandt a Discipline');
    send({ type: 'discipline', who: BRANDT, value: 4 });
    roll(group, [3, 3, 3]);
    expect([track(), track(BRANDT)]).toEqual(['0/1/0/0', '1/0/0/0']);
  });

  test.each([
    ['3/0/0/0', 0],
    ['0/1/0/0', -1],
    ['0/2/0/0', -2],
    ['0/0/1/0', -2],
    ['3/2/1/1', -4],
  ])('%s is %i to skills, and nothing to abilities or Discipline', (boxes, penalty) => {
    const { state } = gate(boxes);
    const target = (action) => targetOf(state, action, action.targets?.[0] ?? HALE).value;
    expect(target(retort)).toBe(12 + penalty);
    expect(target({ ...retort, route: 'animal_handling' })).toBe(10 + penalty);
    expect(target({ type: 'aid', by: HALE, targets: [BRANDT] })).toBe(10 + penalty);
    expect(target({ type: 'skill', by: HALE, rating: 5 })).toBe(15 + penalty);
    expect(target({ ...retort, route: 'ability', rating: 5 })).toBe(15);
    expect(target({ type: 'act', by: HALE })).toBe(12);
  });

  test('the GM’s formulas and modifier are used and logged, and a miss stays a miss', () => {
    const { roll, track, said } = gate(undefined, {
      moraleSkillTarget: '8 + Skill / 3',
      moraleNdv: 'degrees + 6',
    });
    roll(threat, [6, 3, 1]);
    roll({ ...threat, modifier: 1 }, [6, 3, 1]);
    expect(track()).toBe('0/0/1/0');
    expect(said()).toContain('8 + Intimidation 4 / 3 = 9, GM override +1');
  });

  test('the odds are those of playing out all 216 rolls', () => {
    const counts = {};
    for (let n = 0; n < 216; n++) {
      const { roll, track } = gate('3/0/0/0');
      roll(
        threat,
        [...n.toString(6).padStart(3, '0')].map((digit) => Number(digit) + 1),
      );
      counts[track()] = (counts[track()] ?? 0) + 1;
    }
    const { chance, outcomes } = computeOdds(gate('3/0/0/0').state, threat, HALE);
    const share = (boxes) => expect.closeTo(counts[boxes] / 216, 12);
    expect(chance).toBeCloseTo(160 / 216, 12);
    expect(Object.fromEntries(outcomes)).toEqual({
      'no effect': share('3/0/0/0'),
      Shaken: share('3/1/0/0'),
      Disheartened: share('3/0/1/0'),
      Demoralized: share('3/0/0/1'),
    });
  });
});

describe('recovery', () => {
  test.each([
    ['3/0/0/0', -1],
    ['3/2/0/0', -2],
    ['3/2/1/0', -4],
    ['3/2/1/1', -6],
  ])('from %s it is at %i, and a quick one at 4 less', (boxes, penalty) => {
    const target = (type) => targetOf(gate(boxes).state, { type, by: HALE }, HALE).value;
    expect([target('recover'), target('quick')]).toEqual([12 + penalty, 8 + penalty]);
  });

  test.each([
    [-1, '3/2/1/1'],
    [0, '2/1/1/0'],
    [2, '2/1/1/0'],
    [3, '1/1/0/0'],
    [5, '1/1/0/0'],
    [6, '1/0/0/0'],
    [9, '0/0/0/0'],
  ])('%i degrees take a full track to %s', (degrees, after) => {
    const { recover, track } = gate('3/2/1/1');
    recover(degrees);
    expect(track()).toBe(after);
  });

  test('an ally’s best Influence adds half its degrees to one recovery, and heals nothing', () => {
    const { state, roll, recover, track } = gate('3/2/1/0');
    const terms = () => itemise(targetOf(state, { type: 'quick', by: HALE }, HALE));
    for (const degrees of [5, 2, -1]) roll({ type: 'aid', by: BRANDT, targets: [HALE] }, degrees);
    expect(terms()).toBe('10 + Discipline 2 = 12, Disheartened −4, Quick −4, Encouraged +2');
    expect(track()).toBe('3/2/1/0');
    recover(-1);
    expect(terms()).not.toContain('Encouraged');
    expect(() => roll({ type: 'aid', by: HALE, targets: [HALE] }, 4)).toThrow('from an ally');
  });

  test('an environmental box holds until the character gets away from its source', () => {
    const { hit, send, recover, track } = gate('0/1/0/0');
    hit(3, aura);
    hit(6, { ...aura, cause: 'Crypt' });
    recover(9);
    expect(track()).toBe('0/1/1/0');
    expect(() => recover(9)).toThrow('get away from Aura and Crypt');
    send({ type: 'release', who: HALE, source: 'Aura' });
    recover(0);
    expect(track()).toBe('1/0/1/0');
  });

  test('a box can’t drop into a row that is full of held ones', () => {
    const { hit, recover, track } = gate('0/0/1/0');
    hit(3, aura);
    hit(3, aura);
    recover(0);
    expect(track()).toBe('0/2/1/0');
    recover(3);
    expect(track()).toBe('1/2/0/0');
  });
});

describe('the Demoralized turn', () => {
  test('comes before a quick recovery, but not before one at the end of combat', () => {
    const { roll, recover, track } = gate('0/0/0/1');
    expect(() => roll({ type: 'quick', by: HALE }, 0)).toThrow('Discipline first');
    recover(0);
    expect(track()).toBe('0/0/1/0');
  });

  test('warns of a second action in one round', () => {
    const { roll, send, said } = gate('0/0/0/1');
    const attack = () => [{ type: 'act', by: HALE }, retort].forEach((action) => roll(action, 0));
    attack();
    send({ type: 'endRound' });
    attack();
    expect(said()).not.toContain('one action this round');
    attack();
    expect(said()).toContain('has had their one action this round. The GM allows it.');
  });

  test('a passed Discipline roll buys one action, that round', () => {
    const { roll, send, track } = gate('0/0/0/1');
    expect(() => roll(retort, 0)).toThrow('Discipline first');
    roll({ type: 'act', by: HALE }, [4, 4, 4]);
    roll(retort, 0);
    expect(track(SABLE)).toBe('1/0/0/0');
    expect(() => roll(retort, 0)).toThrow('Discipline first');
    roll({ type: 'act', by: HALE }, 0);
    send({ type: 'endRound' });
    expect(() => roll(retort, 0)).toThrow('Discipline first');
  });

  test('a failed one leaves them unconscious until woken', () => {
    const { roll, send, recover, track } = gate('0/0/0/1');
    roll({ type: 'act', by: HALE }, [4, 4, 5]);
    expect(() => recover(0)).toThrow('unconscious');
    send({ type: 'wake', who: HALE });
    recover(0);
    expect(track()).toBe('0/0/1/0');
  });
});

test('copies are numbered, with the stats and a track of their own', () => {
  const { state, send } = gate('1/0/0/0');
  send({ type: 'join', who: HALE, side: 1 });
  send({ type: 'join', who: 'unwritten:Hale 2', side: 1 });
  expect(state.notes.combatant['unwritten:Hale 3']).toMatchObject({
    morale_unnerved: 0,
    stats: { intimidation: 2 },
  });
});

test('a copy keeps a number that is part of the name, and never takes the name of a note', () => {
  const { state, send } = gate();
  const unit = { type: 'join', who: 'unwritten:Unit 7', side: 1 };
  for (const command of [unit, unit, { type: 'join', who: HALE, side: 1, noteNames: ['hale 2'] }])
    send(command);
  expect(state.members.slice(-2).map(({ ref }) => ref)).toEqual(['unwritten:Unit 7 2', 'unwritten:Hale 3']);
});
