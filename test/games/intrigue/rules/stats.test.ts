import { describe, expect, test } from 'vitest';
import { rulebook, snapshotRules } from '../../../../src/games/intrigue/rules/rulebook';
import { sheetNumbers } from '../../../../src/games/intrigue/rules/stats';
import { chanceToAfford } from '../../../../src/games/intrigue/rules/views/choosing';
import { unwritten } from '../../../../src/engine/ref';
import { ORDINARY, sheet, table } from './table';

const numbers = (stats, settings) => sheetNumbers(sheet(stats), rulebook(snapshotRules(settings)));
const values = (totals) => Object.values(totals).map((total) => total?.value);

describe('a sheet', () => {
  test.each([
    ['charm', { spirit: 4, empathy: 3 }],
    ['deceive', { wits: 4, insight: 3 }],
    ['persuade', { wits: 4, rhetoric: 3, discipline: 1 }],
    ['persuade', { wits: 4, rhetoric: 1, discipline: 3 }],
    ['command', { presence: 4, command: 3 }],
    ['invoke', { spirit: 4, theology: 3 }],
  ])('resists %s with half of %j, rounded up', (approach, stats) => {
    expect(numbers(stats).defenses[approach].value).toBe(4);
  });

  test('counts a missing skill as 0, but never a missing attribute or an unreadable stat', () => {
    const { face, defenses } = numbers({ spirit: 3, wits: 3, insight: null });
    expect([face, values(defenses)]).toEqual([undefined, [2, undefined, 2, undefined, 2]]);
  });

  test('lets a written Face or DC win, and says so', () => {
    const { face, defenses } = numbers({ ...ORDINARY, face: 9, dc: 4 });
    expect([face.terms, defenses.charm.terms]).toEqual([
      [{ label: 'Written Face', value: 9 }],
      [{ label: 'Written DC', value: 4 }],
    ]);
  });

  test('of a minor NPC rolls its pool, recovers with its Face, and has DC 2 by default', () => {
    const { pools, defenses } = numbers({ pool: 6, face: 4 });
    expect([pools.charm.value, pools.compose.value, pools.recover.value, defenses.invoke.value]).toEqual([
      6, 6, 4, 2,
    ]);
  });

  test('follows the formulas in the settings, and names one that is broken', () => {
    const { face, defenses } = numbers(ORDINARY, {
      faceFormula: 'wit * 2 + 1',
      passiveDefenseFormula: 'attribute + skill',
    });
    expect([face.value, defenses.charm.value]).toEqual([7, 3]);
    expect(() => numbers(ORDINARY, { passiveDefenseFormula: 'luck' })).toThrow('The Passive Defense formula');
  });
});

describe('an unknown stat', () => {
  test('is asked for before the roll, and then written to the sheet', () => {
    const t = table({ Cy: { stats: { spirit: null } } });
    t.declare('Ann', 'charm', 'Cy');
    expect(t.turn().missing).toEqual({ ref: 'Cy', stat: 'spirit' });
    expect(() => t.send({ type: 'roll', successes: 2 })).toThrow('Cy needs a number for Spirit');
    t.send({ type: 'setStat', who: 'Cy', stat: 'spirit', value: 5 });
    expect([t.turn().odds.dc.value, t.sheet('Cy').stats.spirit]).toEqual([3, 5]);
  });

  test('holds up a Falter check until it is given', () => {
    const t = table({ Cy: { stats: { focus: null }, slights: 4 } });
    t.use('Ann', 'command.slight', 'Cy');
    expect(t.prompt()).toMatchObject({ type: 'stat', missing: { stat: 'focus' } });
    t.send({ type: 'setStat', who: 'Cy', stat: 'focus', value: 1 });
    expect(t.prompt().kind).toBe('falter');
  });

  test('can be given by editing the note instead', () => {
    const t = table({ Cy: { stats: { focus: null }, slights: 4 } });
    t.use('Ann', 'command.slight', 'Cy');
    t.sheet('Cy').stats.focus = 1;
    t.answer('check');
    expect(t.prompt().kind).toBe('falter');
  });
});

describe('the GM', () => {
  test('overrides a pool, a pairing and a DC, in plain sight', () => {
    const t = table({ Cy: { stats: { etiquette: 5 } } });
    t.declare('Ann', 'persuade', 'Cy');
    t.send(
      { type: 'override', pool: 2, pairing: { attribute: 'wits', skill: 'etiquette' } },
      { type: 'roll', faces: [6, 6] },
    );
    expect([t.turn().odds.dc.value, t.turn().roll.landed]).toEqual([4, false]);
    t.send({ type: 'override', dc: 2 }, { type: 'confirm' });
    expect(t.text()).toContain(
      '2 dice: Presence 3, Persuasion +0, GM override −1. DC 2: Passive Defense (Wits 3 + Etiquette 5) 4, GM override −2.',
    );
  });

  test('brings in a quick NPC, and can’t seat anyone twice', () => {
    const t = table();
    const join = {
      type: 'join',
      who: unwritten('Guard'),
      side: 1,
      sheet: sheet({ pool: 5, dc: 3, face: 2 }),
    };
    t.send(join);
    expect(t.dc('Ann', 'charm', join.who)).toBe(3);
    expect(() => t.send(join)).toThrow('twice');
  });

  test('lifts a status', () => {
    const t = table();
    t.give('Cy', 'Suspicious');
    t.send({ type: 'removeStatus', who: 'Cy', status: 'suspicious' });
    expect(t.statuses('Cy')).toEqual([]);
  });
});

test('the chance to afford an effect needs the DC too, unless it can be bought on a miss', () => {
  const odds = table({ Cy: { stats: { command: 3 } } }).odds('Ann', 'command', 'Cy');
  expect(chanceToAfford(rulebook(), odds, { cost: 1 })).toBeCloseTo(1 / 27, 10);
  expect(chanceToAfford(rulebook(), odds, { cost: 1, onMiss: true })).toBeCloseTo(19 / 27, 10);
});

describe('homebrew', () => {
  const row = (id, more) => ({ id, name: id, text: '', ...more });

  test('adds a style with its effects, and replaces a row by id', () => {
    const homebrew = {
      approaches: [row('aura', { action: 'observe', pool: ['spirit', 'attune'] })],
      effects: [
        {
          id: 'aura.shake',
          cost: 1,
          text: 'Shake them',
          does: [{ do: 'apply', status: 'ashamed', to: 'target' }],
        },
      ],
      conditions: [row('ashamed', { modifiers: [{ adds: 'dice', amount: -2 }] })],
      pairings: [{ id: 'charm', attribute: 'wits', skill: 'etiquette' }],
    };
    const t = table({ homebrew, Cy: { stats: { etiquette: 4 } } });
    t.act({ actor: 'Ann', action: 'observe', approach: 'aura', faces: [6, 1, 1], buy: ['aura.shake'] });
    expect([t.pool('Cy', 'charm'), t.dc('Bea', 'charm', 'Cy')]).toEqual([1, 4]);
  });

  test('gives abilities to the notes that list them, once the rules are reloaded', () => {
    const abilities = [row('silver_tongue', { modifiers: [{ adds: 'dice', amount: 2, when: ['deceive'] }] })];
    const t = table({ Ann: { abilities: ['Silver Tongue', 'Darkvision'] } });
    expect(t.pool('Ann', 'deceive')).toBe(3);
    t.send({ type: 'reloadRules', rules: snapshotRules({}, { abilities }) });
    expect([t.pool('Ann', 'deceive'), t.pool('Bea', 'deceive')]).toEqual([5, 3]);
  });

  test('triggers can’t loop, even through a roll', () => {
    const conditions = [
      row('echo', { stacks: true, triggers: [{ on: 'gained', does: [{ do: 'apply', status: 'echo' }] }] }),
    ];
    const terrains = [
      row('abyss', { triggers: [{ on: 'missed', does: [{ do: 'run', procedure: 'spiritual_test' }] }] }),
    ];
    const t = table({ homebrew: { conditions, terrains }, terrain: 'abyss' });
    t.give('Cy', 'echo');
    t.play('Ann', 'charm', 'Cy', 0);
    t.send({ type: 'roll', successes: 0 });
    expect([t.seat('Cy').statuses[0].count, t.prompt()]).toEqual([2, null]);
  });
});
