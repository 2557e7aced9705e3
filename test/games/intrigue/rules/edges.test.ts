// Where two rules meet.
import { describe, expect, test } from 'vitest';
import { snapshotRules } from '../../../../src/games/intrigue/rules/rulebook';
import { actionsOf } from '../../../../src/games/intrigue/rules/views/choosing';
import { matchups } from '../../../../src/games/intrigue/rules/views/matchups';
import { stage } from '../../../../src/games/intrigue/rules/views/roster';
import { bondSpends } from '../../../../src/games/intrigue/rules/views/spends';
import { bonds, sheet, table, tokens } from './table';

const holding = () => ({ Ann: { leverage: tokens('Cy', 'debt') } });
const burn = (t, use, more = {}) =>
  t.send({ type: 'spendLeverage', holder: 'Ann', over: 'Cy', secret: 'debt', use, ...more });
const ticked = (t) => t.turn().roll.offers.flatMap(({ id, ticked }) => (ticked ? id : []));
const standing = (t) => stage(t.scene).offers;
const settle = (t, { id }, accept) => t.send({ type: 'settleOffer', offer: id, accept });
const addSlight = (t, who) => t.send({ type: 'setSlights', who, slights: t.slights(who) + 1 });

test('Slights are automatic unless the settings or the scene’s own set-up say otherwise', () => {
  const slightsWith = (setup) => {
    const t = table({ rules: snapshotRules(), ...setup });
    t.play('Ann', 'persuade', 'Cy', 2);
    t.play('Bea', 'persuade', 'Dov', 0);
    return ['Cy', 'Bea'].map(t.slights);
  };
  expect(slightsWith({})).toEqual([1, 1]);
  expect(slightsWith({ ownSettings: { automaticSlights: false } })).toEqual([0, 0]);
});

describe('an Engage that changes course', () => {
  function afterUnnerving() {
    const t = table();
    t.use('Ann', 'invoke.unnerved', 'Cy');
    t.endRound();
    return t;
  }

  test('to a new target takes Shift Focus’s strain and clearing', () => {
    const t = afterUnnerving();
    t.roll('Ann', 'invoke', 'Dov', 2);
    expect(t.turn().roll.offers.find(({ id }) => id === 'strain').text).toContain('ends Unnerved');
    t.buy('invoke.unnerved');
    t.confirm();
    expect(['Ann', 'Cy', 'Dov'].map(t.statuses)).toEqual([['Strain'], [], ['Unnerved']]);
    expect(t.text()).not.toContain('without Shift Focus');
  });

  test('may take the strain as a Slight, or be waived', () => {
    const [paid, waived] = [afterUnnerving(), afterUnnerving()];
    paid.play('Ann', 'invoke', 'Dov', 2, 'strain_slight');
    expect([paid.slights('Ann'), paid.statuses('Ann')]).toEqual([1, []]);
    waived.roll('Ann', 'invoke', 'Dov', 2);
    waived.send({ type: 'tick', offer: 'strain', on: false }, { type: 'confirm' });
    expect(['Ann', 'Cy'].map(waived.statuses)).toEqual([[], ['Unnerved']]);
    expect(waived.text()).toContain('The GM allows it. Ann changes target without Shift Focus.');
  });

  test('to a new approach is offered it unticked, and pays nothing once the target is gone', () => {
    const t = afterUnnerving();
    t.roll('Ann', 'charm', 'Cy', 2);
    expect([t.turn().roll.offers.map(({ id }) => id), ticked(t)]).toEqual([['slight', 'strain'], []]);
    t.send({ type: 'leave', who: 'Cy' });
    t.roll('Ann', 'charm', 'Dov', 2);
    expect(t.turn().roll.offers.map(({ id }) => id)).toEqual(['slight']);
  });

  test('in a script pays only on request', () => {
    const after = (choices) => {
      const t = afterUnnerving();
      t.act({ actor: 'Ann', action: 'engage', approach: 'invoke', target: 'Dov', faces: [6, 6, 1], choices });
      return [t.slights('Ann'), t.statuses('Ann'), t.statuses('Cy')];
    };
    expect(after({})).toEqual([0, [], ['Unnerved']]);
    expect(after({ accept: ['strain'] })).toEqual([0, ['Strain'], []]);
    expect(after({ accept: ['strain'], strain: 'slight' })).toEqual([1, [], []]);
  });

  test('leaves a condition that someone else also gave, until they Shift too', () => {
    for (const [first, second] of [
      ['Ann', 'Bea'],
      ['Bea', 'Ann'],
    ]) {
      const t = table();
      t.use('Ann', 'invoke.unnerved', 'Cy');
      t.use('Bea', 'invoke.unnerved', 'Cy');
      t.endRound();
      const shift = (actor) =>
        t.send({ type: 'declare', actor, action: 'shift', target: 'Dov' }, { type: 'confirm' });
      shift(first);
      expect(t.statuses('Cy')).toEqual(['Unnerved']);
      shift(second);
      expect(t.statuses('Cy')).toEqual([]);
    }
  });
});

describe('a hesitation', () => {
  test('is stopped by a block', () => {
    const t = table();
    t.use('Cy', 'compose.block');
    t.use('Ann', 'command.hesitate', 'Cy');
    expect(t.statuses('Cy')).toEqual(['Prepared Shift']);
  });

  test('never takes two actions running', () => {
    const t = table();
    const lost = [1, 2, 3, 4].map((round) => {
      t.use('Ann', round % 2 ? 'command.hesitate' : 'command.condition', 'Cy');
      const { hesitation } = actionsOf(t.scene, 'Cy');
      if (!hesitation) t.play('Cy', 'charm', 'Ann', 2);
      t.endRound();
      return Boolean(hesitation);
    });
    expect(lost).toEqual([true, false, true, false]);
  });

  test('that would be wasted is pointed out first', () => {
    const t = table();
    t.use('Ann', 'command.hesitate', 'Cy');
    t.endRound();
    t.declare('Ann', 'command', 'Cy');
    expect(t.turn().reminders).toEqual([expect.stringContaining('has just lost an action')]);
  });
});

test('a die to resist adds 1 to a minor NPC’s DC', () => {
  for (const stats of [
    { pool: 6, dc: 3, face: 4 },
    { pool: 6, face: 4 },
  ]) {
    const t = table({ others: { Cy: sheet(stats) } });
    t.give('Cy', 'distrustful', 'Ann');
    expect(t.dc('Ann', 'charm', 'Cy')).toBe(t.dc('Bea', 'charm', 'Cy') + 1);
  }
});

describe('an Observe with 3 successes', () => {
  const secretive = { Cy: { hides: ['A second ledger'], feels: ['Tired'] } };

  test('gives a token, named for the dearest thing that it learned and doesn’t hold yet', () => {
    const t = table(secretive);
    t.roll('Ann', 'insight', 'Cy', 3);
    t.buy('insight.hiding');
    expect(t.turn().roll.offers).toMatchObject([{ ticked: true, words: 'A second ledger' }]);
    t.confirm();
    t.endRound();
    t.use('Ann', 'insight.hiding', 'Cy');
    expect(t.tokens('Ann').map(({ secret }) => secret)).toEqual(['A second ledger', 'Unnamed secret']);
  });

  test('gives a script none unless it asks', () => {
    const t = table(secretive);
    const turn = { action: 'observe', approach: 'insight', target: 'Cy', faces: [6, 6, 6] };
    t.act({ ...turn, actor: 'Ann' });
    t.act({ ...turn, actor: 'Bea', choices: { accept: ['leverage'] } });
    expect([t.tokens('Ann').length, t.tokens('Bea').length]).toEqual([0, 1]);
    expect(t.text()).not.toContain('waives');
  });
});

describe('a token burned during its victim’s turn', () => {
  const effects = [
    ['Hesitating', { effect: 'command.hesitate' }],
    ['Flustered', { effect: 'command.condition', answers: { condition: 'flustered' } }],
    ['Ashamed', { effect: 'command.condition', answers: { condition: 'ashamed' } }],
  ];

  test.each(effects)('meets an action that isn’t rolled yet: %s', (name, order) => {
    const t = table(holding());
    t.declare('Cy', 'charm', 'Ann');
    burn(t, 'effect', order);
    if (name === 'Ashamed') expect(t.turn().odds.pool.value).toBe(2);
    else expect([t.turn(), actionsOf(t.scene, 'Cy').hesitation.name]).toEqual([null, name]);
  });

  test.each(effects)('waits for the next action once the dice are down: %s', (name, order) => {
    const t = table(holding());
    t.roll('Cy', 'charm', 'Ann', 2);
    burn(t, 'effect', order);
    t.send({ type: 'roll', successes: 3 }, { type: 'confirm' });
    t.endRound();
    expect(t.statuses('Cy')).toEqual([name]);
  });

  test('for a Falter meets no miss that was already seen, but every later one, a Fallout’s too', () => {
    const t = table({ ...holding(), Cy: { bonds: bonds({ Ann: 1 }) } });
    const missInFallout = () => {
      t.send({ type: 'startFallout', between: ['Cy', 'Bea'] });
      for (const successes of [0, 3]) {
        t.answer('charm');
        t.send({ type: 'roll', successes });
        if (t.prompt().choices.some(({ id }) => id === 'keep')) t.answer('keep');
      }
      return t.scene.prompts.map(({ kind }) => kind);
    };
    t.roll('Cy', 'charm', 'Ann', 0);
    burn(t, 'falter');
    t.confirm();
    expect(t.prompt()).toBeNull();
    expect(missInFallout()).toEqual(['falter', 'fallout']);
    t.answer('resist');
    t.answer('denial');
    expect(missInFallout()).toEqual(['falter', 'fallout']);
  });
});

describe('the aggressor', () => {
  test('is whoever last Engaged them, when the GM adds the Slight', () => {
    const t = table({ Ann: { slights: 5, bonds: bonds({ Cy: 1 }) } });
    t.play('Dov', 'command', 'Ann', 2, 'slight');
    t.play('Cy', 'command', 'Ann', 2);
    t.play('Bea', 'charm', 'Ann', 2);
    addSlight(t, 'Ann');
    expect(t.prompt().aggressor.ref).toBe('Cy');
    expect(t.prompt().choices.map(({ id }) => id)).toContain('resist');
  });

  test('is the target of their own miss, and the GM can name another', () => {
    const t = table({ Ann: { slights: 6 } });
    t.play('Ann', 'command', 'Cy', 0, 'slight');
    expect(t.prompt().aggressor.ref).toBe('Cy');
    expect(() => t.send({ type: 'setAggressor', by: 'Ann' })).toThrow('two people');
    t.send({ type: 'setAggressor', by: 'Dov' });
    t.answer('lash_out');
    expect(['Cy', 'Dov'].map(t.slights)).toEqual([0, 1]);
  });
});

test('Stillness that has made someone miss bars an Engage, unless the GM allows it', () => {
  const after = (successes) => {
    const t = table();
    t.use('Cy', 'compose.stillness');
    t.endRound();
    t.play('Ann', 'charm', 'Cy', successes);
    return t;
  };
  expect([1, 4].map((successes) => after(successes).option('Cy', 'charm', 'Ann').bar)).toEqual([null, null]);
  const t = after(2);
  expect(t.option('Cy', 'charm', 'Ann')).toMatchObject({ waivable: true });
  expect(() => t.declare('Cy', 'charm', 'Ann')).toThrow('Stillness');
  t.act({ actor: 'Cy', action: 'engage', approach: 'charm', choices: { anyway: true } });
  expect(t.text()).toContain('The GM allows it. Stillness');
});

test.each(['shielded', 'softened'])('a deflected Slight meets the defence of someone %s', (status) => {
  const t = table();
  t.use('Cy', 'deflect.redirect', 'Ann', { other: 'Dov' });
  t.give('Dov', status);
  t.use('Ann', 'command.slight', 'Cy');
  expect([t.slights('Cy'), t.slights('Dov'), t.statuses('Dov')]).toEqual([0, 0, []]);
});

describe('love', () => {
  function lovers(Ann = {}) {
    const t = table({ Ann: { bonds: bonds({ Bea: 3, Cy: 1 }), ...Ann }, Bea: { bonds: bonds({ Ann: 3 }) } });
    t.send({ type: 'entangle', who: 'Ann', with: 'Bea', entanglement: 'volatile' });
    return t;
  }

  test('has no intimate moment with an absent lover', () => {
    const t = lovers();
    const intimate = () => bondSpends(t.scene).some(({ command }) => command.use === 'intimate');
    t.declare('Ann', 'charm', 'Cy');
    expect(intimate()).toBe(true);
    t.send({ type: 'leave', who: 'Bea' });
    expect(intimate()).toBe(false);
  });

  test('can’t resist a Falter while Withdrawn, and the Guilt-Ridden are warned of a second', () => {
    const t = lovers({ slights: 6, social_traumas: ['Guilt-Ridden'] });
    t.play('Cy', 'command', 'Ann', 2, 'slight');
    const resists = () => t.prompt().choices.filter(({ id }) => id.includes('resist'));
    expect(resists()).toHaveLength(2);
    t.give('Bea', 'withdrawn');
    expect(resists()).toMatchObject([{ id: 'resist', text: expect.stringContaining('a second Falter') }]);
  });

  test('a Haunted betrayer rolls two dice fewer', () => {
    const t = lovers();
    t.give('Bea', 'haunted');
    t.give('Bea', 'ashamed');
    t.send({
      type: 'breakUp',
      who: 'Ann',
      with: 'Bea',
      how: 'betrayal',
      fallout: 'denial',
      partnerTrauma: 'jaded',
    });
    expect(t.prompt()).toMatchObject({ kind: 'betrayal', odds: { pool: { value: 4 } } });
  });
});

describe('Slights above Face that no rule saw', () => {
  test('offer the Falter, at the start or after a hand edit', () => {
    const t = table({ Ann: { slights: 7 }, Bea: { slights: 6 } });
    expect(standing(t).map(({ text }) => text)).toEqual(['Ann has more Slights than Face, and Falters']);
    settle(t, standing(t)[0], false);
    expect(standing(t)).toEqual([]);
    t.sheet('Ann').slights = 8;
    settle(t, standing(t)[0], true);
    expect([t.prompt().title, standing(t)]).toEqual(['Ann Falters', []]);
  });

  test('aren’t offered again to someone who has resisted or rejoined', () => {
    const t = table({ Ann: { slights: 6, bonds: bonds({ Cy: 1 }) }, Bea: { slights: 12 } });
    t.play('Cy', 'command', 'Ann', 2, 'slight');
    t.answer('resist');
    addSlight(t, 'Bea');
    t.answer('lash_out');
    t.play('Bea', 'recover', undefined, 2);
    t.endRound();
    expect([t.slights('Ann'), t.slights('Bea'), t.seat('Bea').sidelined, standing(t)]).toEqual([
      7,
      11,
      null,
      [],
    ]);
  });
});

test.each(['swayed', 'ashamed'])('Observing someone %s brings a reminder', (status) => {
  const t = table();
  t.give('Cy', status, 'Bea');
  t.declare('Ann', 'insight', 'Cy');
  expect(t.turn().reminders).toEqual([expect.stringContaining('easier to Observe')]);
});

test('an audience may see weakness or loyalty in a Submit, but not both', () => {
  const t = table({ mood: 0 });
  t.send({ type: 'forceFalter', who: 'Ann' });
  t.answer('submit');
  expect(standing(t).map(({ id }) => id)).toEqual(['weakness', 'loyalty']);
  settle(t, standing(t)[1], true);
  expect([t.scene.mood, standing(t)]).toEqual([1, []]);
});

test('leaving and coming back gives no second action in a round', () => {
  const t = table();
  const [leave, join] = [
    { type: 'leave', who: 'Ann' },
    { type: 'join', who: 'Ann', side: 0 },
  ];
  t.silence('Ann');
  t.send(leave, join);
  expect(t.seat('Ann').canAct).toBe(false);
  t.send(leave, { type: 'endRound' }, join);
  expect(t.seat('Ann').canAct).toBe(true);
});

test('matchups show no odds for an approach that a terrain bars', () => {
  const library = {
    id: 'library',
    name: 'Library',
    text: '',
    limits: [{ when: ['command'], text: 'can’t shout' }],
  };
  const { scene } = table({ homebrew: { terrains: [library] }, terrain: 'library' });
  const [{ cells }] = matchups(scene, [['Ann', 'Cy']]);
  expect(cells.filter(({ chance }) => chance === null)).toMatchObject([
    { approach: 'command', barred: 'Library: Ann can’t shout.' },
  ]);
});

describe('homebrew', () => {
  test('that bars Bond spends with the dice that a Bond buys doesn’t refuse that very spend', () => {
    const setups = [{ id: 'bond_dice', name: 'Bond', text: '', traits: ['noBondSpends'] }];
    const t = table({ homebrew: { setups }, Ann: { bonds: bonds({ Cy: 2 }) } });
    t.declare('Ann', 'charm', 'Cy');
    t.send(bondSpends(t.scene)[0].command);
    expect(t.bond('Ann', 'Cy')).toBe(1);
  });

  test('asks a Defend for its attacker when one of several statuses is personal', () => {
    const does = [{ do: 'apply', status: ['centred', 'retort'] }];
    const t = table({ homebrew: { effects: [{ id: 'compose.poise', cost: 1, text: 'Poise', does }] } });
    t.roll('Ann', 'compose', 'Cy', 2);
    expect(
      t
        .turn()
        .roll.menu.at(-1)
        .questions.map(({ ask }) => ask),
    ).toEqual(['attacker', 'condition']);
  });
});
