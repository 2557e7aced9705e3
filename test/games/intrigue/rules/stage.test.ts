import { describe, expect, test } from 'vitest';
import { falseTokens, stage } from '../../../../src/games/intrigue/rules/views/roster';
import { table } from './table';

describe('terrain', () => {
  test.each([
    ['Sacred Ground', { invoke: 4, deceive: 2, charm: 3 }],
    ['Royal Court', { persuade: 4, charm: 3 }],
    ['Garden at Dusk', { charm: 4, persuade: 3 }],
    ['Battlefield Campfire', { insight: 4, charm: 2, command: 3 }],
  ])('%s gives pools of %j', (terrain, pools) => {
    const t = table();
    t.send({ type: 'setTerrain', terrain });
    expect(Object.keys(pools).map((approach) => t.pool('Ann', approach, 'Cy'))).toEqual(Object.values(pools));
  });

  test('the Royal Court shames a missed Persuade, and only offers to for another miss', () => {
    const t = table({ terrain: 'royal_court' });
    t.play('Ann', 'persuade', 'Cy', 1);
    t.play('Bea', 'charm', 'Cy', 1);
    t.play('Cy', 'charm', 'Ann', 1, 'ashamed');
    expect(['Ann', 'Bea', 'Cy'].map(t.statuses)).toEqual([['Ashamed'], [], ['Ashamed']]);
  });

  test('a miss on the Public Stage is gossip, which raises a DC where reputation matters, until cleared', () => {
    const t = table({ terrain: 'public_stage' });
    t.play('Ann', 'charm', 'Cy', 1);
    t.endRound();
    t.declare('Ann', 'charm', 'Cy');
    t.send({ type: 'toggle', circumstance: 'Reputation matters', on: true });
    expect([t.sheet('Ann').social_marks, t.turn().odds.dc.value]).toEqual([['Gossip'], 3]);
    t.send({ type: 'clearMark', who: 'Ann', mark: 'gossip' });
    expect(t.turn().odds.dc.value).toBe(2);
  });

  test('the Spirit Shrine offers a Trauma check for a missed Invoke', () => {
    const t = table({ terrain: 'spirit_shrine' });
    t.play('Ann', 'invoke', 'Cy', 1, 'trauma_check');
    expect(t.prompt().title).toBe('Ann makes a Trauma check');
  });

  test('the Garden makes an emotional condition last a round or a use longer', () => {
    const t = table({ terrain: 'garden_at_dusk' });
    for (const condition of ['inspired', 'ashamed']) t.give('Ann', condition);
    const pools = [1, 2, 3, 4].map(() => {
      const pool = t.pool('Ann', 'command', 'Cy');
      t.play('Ann', 'command', 'Cy', 0);
      t.endRound();
      return pool;
    });
    expect(pools).toEqual([2, 3, 4, 3]);
  });
});

describe('Momentum', () => {
  test('adds up the landed Engages of the two sides, when the round ends', () => {
    const t = table({ sides: [['Ann', 'Bea'], ['Cy'], ['Dov']] });
    t.play('Ann', 'charm', 'Cy', 5);
    t.play('Bea', 'charm', 'Cy', 1);
    t.play('Cy', 'charm', 'Ann', 2);
    t.play('Dov', 'charm', 'Ann', 4);
    expect(stage(t.scene).momentum).toMatchObject({ value: 0, swing: 3 });
    t.endRound();
    expect(t.scene.momentum).toBe(3);
  });

  test('at 6 doesn’t hide a Falter behind its prompt', () => {
    const t = table();
    t.play('Ann', 'charm', 'Cy', 6);
    t.endRound();
    t.send({ type: 'forceFalter', who: 'Cy' });
    t.answer('submit');
    expect(t.prompt().kind).toBe('control');
  });

  test('prompts once at 6, without blocking, and again only after falling below', () => {
    const t = table();
    const round = (actor, target, successes) => {
      t.play(actor, 'charm', target, successes);
      t.endRound();
      return t.prompt()?.kind;
    };
    const prompts = [
      round('Ann', 'Cy', 6),
      round('Ann', 'Cy', 2),
      round('Cy', 'Ann', 3),
      round('Ann', 'Cy', 2),
    ];
    expect(prompts).toEqual(['control', undefined, undefined, 'control']);
  });
});

describe('the audience', () => {
  test('moves against whoever is Ashamed, if the GM agrees, and no further than 3', () => {
    const t = table({ mood: 2 });
    for (const who of ['Cy', 'Dov']) {
      t.give(who, 'ashamed');
      t.send({ type: 'settleOffer', offer: 'mood', accept: true });
    }
    expect(stage(t.scene).mood).toEqual({ value: 3, words: 'Sympathetic 3' });
  });

  test('spreads Inspired to allies, where it doesn’t stack', () => {
    const t = table({ mood: 0 });
    t.use('Ann', 'persuade.inspire', 'Cy');
    t.send({ type: 'settleOffer', offer: 'inspired', accept: true });
    expect([t.statuses('Ann'), t.statuses('Bea'), stage(t.scene).offers]).toEqual([
      ['Inspired'],
      ['Inspired'],
      [],
    ]);
  });
});

test('a scene with no audience, and Momentum switched off, shows neither', () => {
  const t = table({ settings: { momentum: false } });
  t.use('Ann', 'persuade.ashamed', 'Cy');
  t.endRound();
  expect([stage(t.scene), t.prompt()]).toMatchObject([
    { momentum: null, mood: null, terrain: null, offers: [] },
    null,
  ]);
});

test('someone who is hidden is the last guess for a target', () => {
  expect(table({ hidden: ['Cy'] }).option('Ann', 'charm').target).toBe('Dov');
});

describe('someone who leaves', () => {
  test('comes back with what lasts for the scene, and without what has run out', () => {
    const t = table();
    t.give('Ann', 'haunted');
    t.give('Ann', 'inspired');
    t.use('Ann', 'charm.bond', 'Cy');
    t.send({ type: 'leave', who: 'Ann' });
    t.endRound();
    t.endRound();
    t.send({ type: 'join', who: 'Ann', side: 0 });
    expect(t.statuses('Ann')).toEqual(['Haunted']);
    expect(() => t.use('Ann', 'charm.bond', 'Cy')).toThrow('Once a scene');
  });

  test('still has their false tokens offered for expiry, and their Slights cleared', () => {
    const t = table({ Ann: { slights: 2 }, settings: { clearSlightsAtEnd: true } });
    t.use('Ann', 'deceive.leverage', 'Cy');
    t.send({ type: 'leave', who: 'Ann' });
    expect(falseTokens(t.scene)).toMatchObject([{ who: 'Ann', over: 'Cy' }]);
    t.end();
    expect(t.slights('Ann')).toBe(0);
  });
});
