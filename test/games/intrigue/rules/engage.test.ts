import { describe, expect, test } from 'vitest';
import { bonds, table } from './table';

const barOf = (t, id) => t.turn().roll.menu.find((item) => item.id === id).bar;

describe('an Engage', () => {
  test('takes four commands, and changes nothing before the last', () => {
    const t = table();
    t.send({ type: 'declare', actor: 'Ann', action: 'engage', approach: 'command' });
    t.send({ type: 'roll', faces: [6, 5, 2] });
    t.send({ type: 'buy', effect: 'command.condition' });
    expect([t.statuses('Cy'), t.log.lines]).toEqual([[], []]);
    t.confirm();
    expect(t.statuses('Cy')).toEqual(['Flustered']);
  });

  test('lands on meeting the DC, and spends every success', () => {
    const t = table();
    t.roll('Ann', 'persuade', 'Cy', 2);
    expect(t.turn().roll).toMatchObject({ landed: true, budget: 2 });
    expect(barOf(t, 'persuade.goal')).toBe('Costs 3 successes, with 2 left.');
  });

  test('spends only the surplus, and counts only sixes, if the settings say so', () => {
    const t = table({
      settings: { spendSurplusOnly: true, successFace: 6 },
      Ann: { stats: { persuasion: 2 } },
    });
    t.declare('Ann', 'persuade', 'Cy');
    t.send({ type: 'roll', faces: [6, 6, 6, 5, 5] });
    expect(t.turn().roll).toMatchObject({ successes: 3, budget: 1 });
  });

  test('shows the exact chance before the roll', () => {
    expect(table().odds('Ann', 'charm', 'Cy').chance).toBeCloseTo(7 / 27, 10);
  });

  test('buys nothing on a miss, and nothing twice', () => {
    const t = table();
    t.roll('Ann', 'persuade', 'Cy', 1);
    expect(() => t.buy('persuade.dc')).toThrow('The roll missed');
    t.send({ type: 'roll', successes: 3 });
    t.buy('persuade.dc');
    expect(() => t.buy('persuade.dc')).toThrow('Already bought');
  });

  test('lets a purchase be changed or taken back, and drops one that new dice can’t pay for', () => {
    const t = table();
    t.roll('Ann', 'command', 'Cy', 3);
    t.buy('command.condition');
    t.send({ type: 'amend', index: 0, answers: { condition: 'ashamed' } });
    t.buy('command.hesitate');
    t.send({ type: 'roll', successes: 2 });
    expect(t.turn().roll.purchases).toMatchObject([{ questions: [{ answer: 'ashamed' }] }]);
    t.send({ type: 'takeBack', index: 0 });
    expect(t.turn().roll.left).toBe(2);
  });

  test('offers a Slight, for the target on a hit and for the actor on a miss', () => {
    const t = table();
    t.play('Ann', 'command', 'Cy', 2);
    t.play('Bea', 'command', 'Dov', 2, 'slight');
    t.play('Cy', 'command', 'Ann', 1, 'slight');
    expect(['Ann', 'Cy', 'Dov'].map(t.slights)).toEqual([0, 1, 1]);
  });

  test('with automatic Slights, hurts on any hit but Charm, and on a miss by 2', () => {
    const t = table({ settings: { automaticSlights: true } });
    t.play('Ann', 'charm', 'Cy', 2);
    t.play('Bea', 'persuade', 'Dov', 2);
    t.play('Cy', 'deceive', 'Ann', 1);
    t.play('Dov', 'deceive', 'Ann', 0);
    expect(['Ann', 'Cy', 'Dov'].map(t.slights)).toEqual([0, 0, 2]);
  });

  test('takes the words of a narrative effect into the log', () => {
    const t = table();
    t.use('Ann', 'persuade.delay', 'Cy', { words: 'Not before dawn.' });
    expect(t.text()).toContain('Spends 2: Talk them into waiting. “Not before dawn.”');
  });

  test('warns of a new target, unless the old one is gone', () => {
    const t = table();
    t.play('Ann', 'charm', 'Cy', 2);
    t.endRound();
    expect(t.option('Ann', 'charm', 'Dov')).toMatchObject({
      bar: null,
      warnings: ['Ann changes target without Shift Focus.'],
    });
    t.send({ type: 'leave', who: 'Cy' });
    expect(t.option('Ann', 'command')).toMatchObject({ target: 'Dov', warnings: [] });
  });

  test.each([
    ['charm.condition', 'entranced', 'Entranced'],
    ['charm.condition', 'swayed', 'Swayed'],
    ['deceive.condition', 'suspicious', 'Suspicious'],
    ['deceive.condition', 'distracted', 'Distracted'],
    ['persuade.ashamed', undefined, 'Ashamed'],
    ['command.condition', 'flustered', 'Flustered'],
    ['command.condition', 'ashamed', 'Ashamed'],
    ['invoke.unnerved', undefined, 'Unnerved'],
    ['invoke.condition', 'distrustful', 'Distrustful'],
    ['invoke.condition', 'fearful', 'Fearful'],
  ])('%s (%s) leaves the target %s', (effect, condition, name) => {
    const t = table();
    t.use('Ann', effect, 'Cy', { condition });
    expect(t.seat('Cy').statuses).toMatchObject([{ name, source: 'Ann' }]);
  });
});

describe('Charm', () => {
  test('soothes a Slight of either party, while there is one', () => {
    const t = table({ Ann: { slights: 1 }, Cy: { slights: 1 } });
    t.roll('Ann', 'charm', 'Cy', 3);
    t.buy('charm.soothe');
    t.buy('charm.soothe');
    expect(barOf(t, 'charm.soothe')).toBe('There is no Slight to remove.');
    t.confirm();
    expect([t.slights('Ann'), t.slights('Cy')]).toEqual([0, 0]);
  });

  test('gives the charmer a Bond once a scene, or the target if the GM flips it', () => {
    const t = table();
    t.use('Ann', 'charm.bond', 'Cy');
    t.use('Bea', 'charm.bond', 'Cy', { recipient: 'Cy' });
    expect([t.bond('Ann', 'Cy'), t.bond('Cy', 'Ann'), t.bond('Cy', 'Bea')]).toEqual([1, 0, 1]);
    t.endRound();
    expect(() => t.use('Ann', 'charm.bond', 'Dov')).toThrow('Once a scene');
  });

  test('can’t raise a Bond past 5', () => {
    expect(() => table({ Ann: { bonds: bonds({ Cy: 5 }) } }).use('Ann', 'charm.bond', 'Cy')).toThrow(
      'already 5',
    );
  });

  test('leaves the next Engage unopposed by a Defend', () => {
    const t = table();
    t.use('Ann', 'charm.unopposed', 'Cy');
    t.endRound();
    t.use('Cy', 'compose.dc');
    expect([t.dc('Ann', 'charm', 'Cy'), t.dc('Bea', 'charm', 'Cy')]).toEqual([2, 3]);
    t.play('Ann', 'charm', 'Cy', 0);
    expect(t.statuses('Ann')).toEqual([]);
  });
});

describe('Deceive', () => {
  test('costs the target a die to Observe the deceiver', () => {
    const t = table();
    t.use('Ann', 'deceive.conceal', 'Cy');
    expect([t.pool('Cy', 'insight', 'Ann'), t.pool('Cy', 'insight', 'Bea')]).toEqual([2, 3]);
  });

  test('costs two dice on the target’s next Engage with someone else', () => {
    const t = table();
    t.use('Ann', 'deceive.undermine', 'Cy');
    expect([t.pool('Cy', 'charm', 'Ann'), t.pool('Cy', 'charm', 'Bea')]).toEqual([3, 1]);
    t.play('Cy', 'charm', 'Bea', 0);
    expect(t.pool('Cy', 'charm', 'Bea')).toBe(3);
  });

  test('makes false Leverage', () => {
    const t = table();
    t.use('Ann', 'deceive.leverage', 'Cy', { words: 'A witness' });
    expect(t.tokens('Ann')).toEqual([{ over: 'Cy', secret: 'A witness', burned: false, fake: true }]);
  });
});

describe('Persuade', () => {
  test('lowers the DC of the next Engage with that target', () => {
    const t = table();
    t.use('Ann', 'persuade.dc', 'Cy');
    t.endRound();
    expect([t.dc('Ann', 'command', 'Cy'), t.dc('Ann', 'command', 'Dov')]).toEqual([1, 2]);
    t.play('Ann', 'command', 'Cy', 0);
    expect(t.dc('Ann', 'command', 'Cy')).toBe(2);
  });

  test('inspires an ally', () => {
    const t = table();
    t.use('Ann', 'persuade.inspire', 'Cy');
    expect(t.statuses('Bea')).toEqual(['Inspired']);
  });

  test('moves the audience one step to the speaker’s side', () => {
    const t = table({ mood: 1 });
    t.use('Cy', 'persuade.crowd', 'Ann');
    expect(t.scene.mood).toBe(0);
  });
});

describe('Command', () => {
  test('makes the target hesitate', () => {
    const t = table();
    t.use('Ann', 'command.hesitate', 'Cy');
    expect(() => t.declare('Cy', 'charm', 'Ann')).toThrow('Hesitating');
  });

  test('inflicts its Slight even on a miss', () => {
    const t = table({ Cy: { stats: { command: 5 } } });
    t.roll('Ann', 'command', 'Cy', 3);
    t.buy('command.slight');
    expect(t.turn().roll.landed).toBe(false);
    t.confirm();
    expect(t.slights('Cy')).toBe(1);
  });

  test('is obeyed only by a lesser NPC, unless the GM insists', () => {
    const t = table();
    t.send({ type: 'setLesser', who: 'Dov', lesser: true });
    t.use('Ann', 'command.obey', 'Dov');
    expect(() => t.use('Bea', 'command.obey', 'Cy')).toThrow('isn’t a lesser NPC');
    t.send({ type: 'buy', effect: 'command.obey', anyway: true }, { type: 'confirm' });
    expect(t.text()).toContain('The GM allows it: Cy isn’t a lesser NPC.');
  });

  test('forces a Falter on someone who is at half their Face, or Swayed', () => {
    const t = table({ Cy: { slights: 3 }, Dov: { slights: 2 } });
    t.use('Ann', 'command.falter', 'Cy');
    t.answer('submit');
    t.roll('Bea', 'command', 'Dov', 4);
    expect(barOf(t, 'command.falter')).toBe('Dov isn’t wavering.');
    t.give('Dov', 'swayed', 'Ann');
    expect([t.seat('Cy').sidelined, barOf(t, 'command.falter')]).toEqual(['Faltered', null]);
  });
});

describe('Invoke', () => {
  test.each([
    [[6, 5, 1], []],
    [[6, 4, 1], ['Entranced']],
  ])('tests Spirit against DC 2: %j leaves %j', (faces, statuses) => {
    const t = table();
    t.use('Ann', 'invoke.test', 'Cy');
    t.send({ type: 'roll', faces });
    expect(t.statuses('Cy')).toEqual(statuses);
  });

  test('extracts a vow, and breaking it can cost a Slight', () => {
    const t = table();
    t.use('Ann', 'invoke.vow', 'Cy', { words: 'To testify' });
    t.send({ type: 'breakVow', who: 'Cy', with: 'Ann', words: 'To testify', slight: true });
    expect(Object.values(t.sheet('Ann').sworn_vows)).toMatchObject([
      { by: 'Cy', words: 'To testify', broken: true },
    ]);
    expect(t.slights('Cy')).toBe(1);
  });

  test('binds with a vow and a token', () => {
    const t = table();
    t.use('Ann', 'invoke.bind', 'Cy', { words: 'The oath' });
    expect([Object.values(t.sheet('Cy').sworn_vows), t.tokens('Ann')]).toMatchObject([
      [{ to: 'Ann' }],
      [{ over: 'Cy', fake: false }],
    ]);
  });
});
