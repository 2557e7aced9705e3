import { describe, expect, test } from 'vitest';
import { flirtChance } from '../../../../src/games/romance/rules/meeting';
import {
  isStreakMet,
  joinedName,
  openObstacles,
  devotionShortOfUnion,
} from '../../../../src/games/romance/rules/romance';
import { OBSTACLES, rowOf } from '../../../../src/games/romance/rules/tables';
import { play, sheetFor } from './couple';

const us = (more) => ({ Us: sheetFor(['Ann', 'Bo'], more) });

describe('a meeting', () => {
  test('puts a holder at −2 against whoever quit, unless it brings them back', () => {
    const edges = (guests) => {
      const { call, scene } = play(us({ quit: ['Bo'] }));
      call('Ann', guests);
      return Object.values(scene.meeting.flirts).map(({ edge }) => edge);
    };
    expect(edges(['Bo', 'Cy'])).toEqual([-1, 0, 0]);
    expect(edges(['Bo'])).toEqual([0, 0]);
    expect(edges(['Cy'])).toEqual([0, 0]);
  });

  test('costs the caller 1 wits even when refused', () => {
    const { call, Ann, Bo, scene } = play();
    call('Ann', ['Bo'], false);
    expect([Ann.romance_wits, Bo.romance_wits, scene.meeting]).toEqual([8, 9, null]);
  });

  test('goes ahead without wits, and the log says so', () => {
    const { call, Ann, said } = play({}, { Ann: { romance_wits: 0 } });
    call();
    expect(Ann.romance_wits).toBe(0);
    expect(said()).toContain('Ann has no wits left to pay with. The GM allows it.');
  });

  test('leaves alone a pool that the note does not track', () => {
    const { call, Ann, said } = play({}, { Ann: { romance_wits: null } });
    call();
    expect(Ann.romance_wits).toBeNull();
    expect(said()).toContain('Ann loses 1 wits.');
  });

  test.each([
    [{}, [4, 3, 3], 0],
    [{}, [4, 4, 3], -1],
    [{ edge: 1 }, [4, 4, 3], 1],
    [{ edge: -1 }, [4, 3, 3], -2],
    [{ edge: 1, target: 15 }, [4, 3, 3], 5],
  ])('a flirt on heart 10 with %j and %j has margin %i', (change, roll, margin) => {
    const { call, send, scene } = play();
    call();
    send('modify', { ref: 'Ann', change });
    send('flirt', { ref: 'Ann', roll });
    expect(scene.meeting.flirts.Ann.margin).toBe(margin);
    expect(() => send('flirt', { ref: 'Ann', roll })).toThrow('no flirt to make');
  });

  test('without a heart a margin can be typed, but not rolled', () => {
    const { call, send, scene } = play({}, { Ann: { heart: null } });
    call();
    expect(flirtChance(scene, ['Ann', 'Bo'])).toBeUndefined();
    expect(() => send('flirt', { ref: 'Ann', roll: [1, 1, 1] })).toThrow('Give Ann a heart');
    send('flirt', { ref: 'Ann', roll: 0 });
    expect(flirtChance(scene, ['Ann', 'Bo'])).toBeCloseTo(0.5, 12);
  });

  test('its chance is that of every flirt together', () => {
    const { scene } = play({}, { Bo: { heart: 12 } });
    expect(flirtChance(scene, ['Ann', 'Bo'])).toBeCloseTo((108 / 216) * (160 / 216), 12);
  });

  test.each([
    [{ Ann: 0, Bo: 1 }, 'Bo'],
    [{ Bo: 2, Ann: 2 }, 'Bo'],
    [{ Ann: 5, Bo: 5, Cy: -1 }, undefined],
  ])('with margins %j, control goes to %s', (margins, controller) => {
    const { meet, scene } = play();
    meet(margins);
    expect(scene.meeting.controller).toBe(controller);
  });

  test('gives AP for the first success, and typed wits for later ones', () => {
    const { meet, send, Ann, Bo } = play({}, { Bo: { romance_goal_met: true } });
    meet({ Ann: 0, Bo: 0 });
    expect(() => send('recover', { ref: 'Ann', wits: 1 })).toThrow('AP, not wits');
    send('recover', { ref: 'Bo', wits: 2 });
    send('finish');
    expect([Ann.romance_ap, Ann.romance_goal_met, Bo.romance_ap, Bo.romance_wits]).toEqual([1, true, 0, 11]);
  });
});

describe('a new romance', () => {
  const create = (obstacles, game = play({}), margins = { Ann: 1, Bo: 0 }) => {
    game.meet(margins);
    game.create({ name: 'Ano', introduction: 'At sea', obstacles });
    return game.scene.notes.romance;
  };

  test('takes obstacles that are rolled, picked or made up', () => {
    const sheet = create([5, 'cheating HEARTS', 'Her dog hates him'])['unwritten:Ann & Bo'];
    expect(openObstacles(sheet)).toEqual(['Influential rival', 'Cheating hearts', 'Her dog hates him']);
    expect(sheet).toMatchObject({ joined_name: 'Ano', introduction: 'At sea', devotion: 0 });
  });

  test('needs three different obstacles, and a set of people without one', () => {
    expect(() => create([1, 2])).toThrow('at least 3');
    expect(() => create([1, 2, 'Cheating hearts'])).toThrow('already an obstacle');
    expect(() => create([1, 2, 7])).toThrow('1 to 6');
    expect(() => create([1, 2, 3], play())).toThrow('already have');
    expect(Object.keys(create([1, 2, 3], play(), { Ann: 0, Bo: 0, Cy: 0 }))).toHaveLength(2);
  });

  test('is offered a joined name', () => {
    expect(joinedName(['People/Isolde.md', 'Sir Rowan.md'])).toBe('Isowan');
    expect(joinedName(['Bob', 'Doug', 'Jenny'])).toBe('Bouny');
  });
});

describe('an obstacle', () => {
  test.each(OBSTACLES.map(({ name }) => name))('%s clears for 1 devotion, one to a meeting', (obstacle) => {
    const { meet, send, Us } = play(us({ obstacles: [obstacle, 'Another'] }));
    meet({ Ann: 0, Bo: 0 });
    send('clear', { obstacle: 'Another' });
    send('clear', { obstacle });
    send('finish');
    expect([Us.devotion, openObstacles(Us)]).toEqual([1, ['Another']]);
  });

  test.each([
    ['Influential rival', 2, 2, false],
    ['Influential rival', 3, 0, true],
    ['Cheating hearts', 3, 2, false],
    ['Cheating hearts', 3, 3, true],
    ['Contradictory promise', 2, 1, false],
    ['Contradictory promise', 2, 2, true],
  ])('%s at %i and %i is met: %s', (obstacle, ann, bo, met) => {
    const { keep, Us } = play(us({ obstacles: [obstacle] }));
    keep('streak', { obstacle, by: 'Ann', count: ann });
    keep('streak', { obstacle, by: 'Bo', count: bo });
    expect(isStreakMet(Us, obstacle)).toBe(met);
  });

  test('that comes back starts its streak over', () => {
    const { keep, meet, send, Us } = play();
    keep('streak', { obstacle: 'Influential rival', by: 'Ann', count: 3 });
    meet({ Ann: 0, Bo: 0 });
    send('clear', { obstacle: 'Influential rival' });
    send('finish');
    keep('obstacle', { chosen: 5 });
    expect([isStreakMet(Us, 'Influential rival'), devotionShortOfUnion(Us)]).toEqual([false, 1]);
  });
});

describe('a union', () => {
  const united = () => us({ devotion: 5, romance_status: 'union' });

  test('comes with the success after the fifth devotion, and ends the other romances', () => {
    const { meet, send, Us, Old, Left, Ann, Bo, Cy } = play({
      ...us({ devotion: 4 }),
      Old: sheetFor(['Ann', 'Cy'], { devotion: 2, obstacles: ['Apathetic attitude'] }),
      Left: sheetFor(['Bo', 'Cy'], { devotion: 1, quit: ['Bo'] }),
    });
    meet({ Ann: 0, Bo: 0 });
    send('clear', { obstacle: 'Deal breaker' });
    send('finish');
    expect([Us.devotion, Us.romance_status]).toEqual([5, 'courting']);
    meet({ Ann: 0, Bo: 0 });
    send('finish');
    expect(Us.romance_status).toBe('union');
    expect([Ann, Bo, Cy].map((one) => one.romance_legacies)).toEqual([1, 1, 0]);
    expect(Old).toMatchObject({ romance_status: 'ended', devotion: 0, quit: ['Ann', 'Cy'] });
    expect(Left).toMatchObject({ romance_status: 'courting', devotion: 1 });
  });

  test('objects to meetings outside it, and bars a new romance until it is lost', () => {
    const { meet, send, keep, said, Us, Ann, scene } = play(united(), { Ann: { romance_legacies: 1 } });
    const draft = { name: '', introduction: '', obstacles: [1, 2, 3] };
    meet({ Ann: 0, Cy: 0 });
    expect(said()).toContain('Us is a union, which allows no meetings outside it.');
    send('draft', { draft });
    expect(() => send('finish', { creates: true })).toThrow('until it is lost');
    keep('loseUnion');
    send('finish', { creates: true });
    expect([Us.devotion, Ann.romance_legacies, Object.keys(scene.notes.romance).length]).toEqual([0, 1, 2]);
  });

  test('alone may share focus', () => {
    const { keep, Ann, Bo } = play(united(), { Ann: { romance_focus: 1 } });
    const gift = { from: 'Ann', to: 'Bo' };
    keep('shareFocus', gift);
    expect([Ann.romance_focus, Bo.romance_focus]).toEqual([0, 4]);
    expect(() => keep('shareFocus', gift)).toThrow('no focus');
    expect(() => play().keep('shareFocus', gift)).toThrow('isn’t a union');
  });
});

describe('quitting', () => {
  test('leaves the sheet with a holder, and accepting a meeting comes back', () => {
    const { meet, send, call, Us } = play();
    meet({ Ann: 1, Bo: 0 });
    send('finish', { quits: true });
    call('Bo', ['Ann'], false);
    expect(Us.quit).toEqual(['Ann']);
    call('Bo', ['Ann']);
    expect(Us.quit).toEqual([]);
  });

  test.each([
    ['Deal breaker', 'ended'],
    ['Apathetic attitude', 'courting'],
  ])('by everyone, with %s open, leaves it %s', (obstacle, status) => {
    const { keep, Us } = play(us({ obstacles: [obstacle] }));
    keep('quit', { by: 'Ann' });
    keep('quit', { by: 'Bo' });
    expect(Us.romance_status).toBe(status);
  });

  test('by one of three leaves the other two their romance', () => {
    const { call, scene } = play({ Trio: sheetFor(['Ann', 'Bo', 'Cy'], { quit: ['Cy'] }) });
    call();
    expect(scene.meeting.romance).toBe('Trio');
  });

  test.each([
    [1, 'courting'],
    [0, 'ended'],
  ])('lets a holder with %i devotion interfere, leaving it %s', (devotion, status) => {
    const { meet, send, suffer, Us, said } = play(us({ devotion, quit: ['Ann'] }));
    meet({ Ann: -1, Cy: 0 });
    send('interfere', { interference: true, spite: 'Us' });
    suffer(4);
    expect([Us.devotion, Us.romance_status]).toEqual([0, status]);
    expect(said()).toContain('Tragedy: 4 Public shame');
  });

  test('gives a holder no say when someone else fails', () => {
    const { meet, send } = play(us({ quit: ['Ann'] }));
    meet({ Ann: 0, Cy: -1 });
    expect(() => send('interfere', { interference: true, spite: 'Us' })).toThrow('can’t interfere');
  });
});

test.each([
  ['Influential rival (the Duke)', 5, 'Influential rival (the Duke)'],
  ['cheating heart', 2, 'Cheating hearts'],
  ['Deal-breaker: he snores', 4, 'Deal-breaker: he snores'],
])('“%s” is obstacle %i', (name, face, shown) => {
  expect(rowOf(OBSTACLES, name)).toEqual({ ...OBSTACLES[face - 1], name: shown });
  const { keep } = play(us({ obstacles: [name] }));
  expect(() => keep('obstacle', { chosen: face })).toThrow('already an obstacle');
});

test('a bonus counts on top of a number that the GM typed before it', () => {
  const { call, send, scene } = play();
  call();
  const [byRules, typed] = [{ ref: 'Bo' }, { ref: 'Ann' }];
  send('modify', { ...typed, change: { target: 10 } });
  for (const who of [byRules, typed]) send('modify', { ...who, change: { edge: 1 } });
  for (const who of [typed, byRules]) send('flirt', { ...who, roll: [6, 6, 6] });
  expect(scene.meeting.flirts.Ann.margin).toBe(scene.meeting.flirts.Bo.margin);
});
