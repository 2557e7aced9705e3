import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkRows, readHomebrew } from '../../../../src/games/intrigue/homebrew/read';
import { rulebook, snapshotRules } from '../../../../src/games/intrigue/rules/rulebook';
import { preview } from '../../../../src/games/intrigue/rules/views/choosing';
import { APPROACHES, PAIRINGS } from '../../../../src/games/intrigue/rules/tables/actions';
import { BREAKDOWNS, CONDITIONS } from '../../../../src/games/intrigue/rules/tables/conditions';
import { EFFECTS } from '../../../../src/games/intrigue/rules/tables/effects';
import { ENTANGLEMENTS, FALLOUT, MARKS, TRAUMAS } from '../../../../src/games/intrigue/rules/tables/lasting';
import { SETUPS } from '../../../../src/games/intrigue/rules/tables/setups';
import { TERRAINS } from '../../../../src/games/intrigue/rules/tables/terrains';
import { table } from '../rules/table';

const read = (...notes) => readHomebrew(notes.map((yaml, i) => [`Rules ${i + 1}.md`, parse(yaml)]));
const mistakesIn = (...notes) => read(...notes).verdicts.flatMap(({ mistakes }) => mistakes);

function playing(yaml, setup = {}) {
  expect(mistakesIn(yaml)).toEqual([]);
  return table({ homebrew: read(yaml).tables, ...setup });
}

test('every built-in row passes, and comes out as it went in', () => {
  const tables = {
    approaches: APPROACHES,
    pairings: PAIRINGS,
    effects: EFFECTS,
    conditions: CONDITIONS,
    setups: SETUPS,
    breakdowns: BREAKDOWNS,
    terrains: TERRAINS,
    traumas: TRAUMAS,
    marks: MARKS,
    fallout: FALLOUT,
    entanglements: ENTANGLEMENTS,
  };
  const checked = checkRows(
    Object.entries(tables).flatMap(([table, rows]) => rows.map((raw) => ({ path: '', table, raw }))),
  );
  expect(checked.verdicts.filter(({ mistakes }) => mistakes.length)).toEqual([]);
  const book = rulebook(snapshotRules({}, checked.tables));
  for (const [table, rows] of Object.entries(tables)) {
    expect(checked.tables[table]).toHaveLength(rows.length);
    expect(book[table].rows).toEqual(rulebook()[table].rows);
  }
});

describe('in play', () => {
  const SONG = `
Homebrew Skills: Performance, Animal Handling
homebrew_approach: { Name: St. Elmo's Song, Action: Engage, Pool: Presence + performance or Etiquette }
homebrew_pairings: [{ id: "st. elmo's song", attribute: Wit, skill: Animal Handling }]
homebrew_conditions: [{ name: Зачарован, lasts: Next Action, modifiers: { adds: Dice, amount: "−2" } }]
homebrew_effects:
  - { approach: "St. Elmo's Song", cost: "1", text: They hum along }
  - id: st_elmo's_song.Spell
    cost: 2
    text: Spellbind
    Once per scene: yes
    does: { do: Apply, status: зачарован, to: Target }`;
  const sing = { actor: 'Ann', action: 'engage', approach: "St. Elmo's Song", target: 'Cy' };

  test('a new approach has its own pool, pairing and effects, as people type them', () => {
    const { scene, act, statuses, pool, text } = playing(SONG, {
      Ann: { stats: { performance: 2 } },
      Cy: { stats: { animal_handling: 5 } },
    });
    expect(preview(scene, sing).odds).toMatchObject({ pool: { value: 5 }, dc: { value: 4 } });
    act({ ...sing, faces: [6, 6, 5, 5, 1], buy: ['they hum along', 'spell'] });
    expect(text()).toContain('Spends 1: They hum along.');
    expect(statuses('Cy')).toEqual(['Зачарован']);
    expect(pool('Cy', 'compose')).toBe(4);
  });

  test.each([1e9, 2.5])('a skill of %d is asked for, and never rolled', (performance) => {
    const { scene } = playing(SONG.replace(' or Etiquette', ''), { Ann: { stats: { performance } } });
    expect(preview(scene, sing).missing).toEqual({ ref: 'Ann', stat: 'performance' });
  });

  test('a row replaces the built-in one of its id or name', () => {
    const { pool, scene } = playing(
      `
homebrew_terrains: [{ id: royal_court, name: The Throne Room, modifiers: [{ adds: dice, amount: 3 }] }]
homebrew_approaches: [{ name: Spiritual Guard, action: defend, pool: spirit }]`,
      { terrain: 'The Throne Room' },
    );
    expect(scene.terrain).toBe('royal_court');
    expect(pool('Ann', 'guard')).toBe(6);
  });

  test('an ability counts for those whose note lists it, and other names there are ignored', () => {
    const { pool } = playing(
      'homebrew_abilities: [{ name: Silver Tongue, modifiers: [{ adds: dice, amount: +1, when: "Charm, Persuade" }] }]',
      { Ann: { abilities: ['Darkvision', 'silver tongue'] } },
    );
    expect([pool('Ann', 'charm'), pool('Ann', 'command'), pool('Bea', 'charm')]).toEqual([4, 3, 3]);
  });

  test('conditions that bring one another stop after one step', () => {
    const { give, statuses } = playing(`
homebrew_conditions:
  - { name: Ping, triggers: { on: gained, does: { do: apply, status: Pong } } }
  - { name: Pong, triggers: { on: gained, does: { do: apply, status: Ping } } }`);
    give('Ann', 'ping', 'Cy');
    expect(statuses('Ann')).toEqual(['Ping', 'Pong']);
  });

  test('bonuses that pile up stop at 100 dice', () => {
    const { give, pool } = playing(
      'homebrew_setups: [{ name: Fury, stacks: true, modifiers: { adds: dice, amount: 10 } }]',
    );
    for (let i = 0; i < 12; i++) give('Ann', 'fury');
    expect(pool('Ann', 'charm')).toBe(100);
  });
});

describe('a mistake names its field and the fix', () => {
  const effect = (rest) => `homebrew_effects: [{ approach: charm, text: Wink, ${rest} }]`;
  test.each([
    [effect('cost: lots'), 'cost is “lots”. Write a whole number from 0 to 10.'],
    [effect('repeatable: true'), 'cost is missing. Write a whole number from 0 to 10.'],
    [effect('cost: 0, repeatable: true'), 'cost is 0, so it could be repeated without end.'],
    [effect('cost: 1, repetable: true'), '“repetable” isn’t a field here. Did you mean repeatable?'],
    [effect('cost: 1, Cost: 2'), '“Cost” is given twice. Keep one.'],
    [
      effect('cost: 1, does: { do: apply, status: Ashamd }'),
      'does › status is “Ashamd”. Did you mean ashamed?',
    ],
    [
      effect('cost: 1, does: [{ do: leverage }, { do: "eval()" }]'),
      'does › entry 2 › do is “eval()”. Write one of',
    ],
    [effect('cost: 1, does: { do: run, procedure: constructor }'), 'does › procedure is “constructor”.'],
    [effect('cost: 1, does: { do: slights, amount: 1e9 }'), 'Write a whole number from -10 to 10.'],
    ['homebrew_effects: [{ cost: 1, text: Wink }]', 'approach is missing. Write one of charm, deceive'],
    ['homebrew_terrains: [Swamp]', 'This row is “Swamp”. Write its fields, from name, id, text'],
    ['homebrew_terrains: [{ name: Fog, once: true }]', '“once” isn’t a field here.'],
    [
      'homebrew_terrains: [{ name: Fog, traits: freeAction }]',
      'traits has freeAction, which would never end.',
    ],
    ['homebrew_abilities: [{ name: Shy, traits: hesitates }]', 'could never be paid off'],
    ['homebrew_approaches: [{ name: Sing, action: engage, pool: presence + lute }]', 'under homebrew_skills'],
    [
      'homebrew_approaches: [{ id: recover, name: Rest, action: engage, pool: wits }]',
      'a built-in row in recover',
    ],
    ['homebrew_conditions: [{ name: Guarded }]', 'id “guarded” belongs to a built-in row in setups.'],
    ['homebrew_pairings: [{ id: compose, attribute: wits, skill: insight }]', 'id is “compose”.'],
    ['homebrew_terains: [{ name: Fog }]', 'Did you mean homebrew_terrains?'],
  ])('%s', (yaml, message) => {
    expect(mistakesIn(yaml)).toEqual([expect.stringContaining(message)]);
    expect(read(yaml).tables).toEqual({});
  });

  test('it drops its own row and those that need it, and no other', () => {
    const { tables, verdicts } = read(`
homebrew_conditions:
  - { name: Dazed, lasts: for ever }
  - { name: Reeling Drunk, triggers: { on: acted, does: { do: apply, status: Dazed } } }
  - { name: Smitten }
homebrew_effects: [{ id: charm.toast, cost: 1, text: Toast, does: { do: apply, status: Reeling Drunk } }]`);
    expect(tables).toEqual({ conditions: [{ id: 'smitten', name: 'Smitten', text: '' }] });
    expect(verdicts.map(({ mistakes }) => mistakes.join())).toEqual([
      expect.stringContaining('lasts is “for ever”'),
      'triggers › does › status is “Dazed”. That row is left out, so mend it first.',
      '',
      'does › status is “Reeling Drunk”. That row is left out, so mend it first.',
    ]);
  });

  test('a long chain falls with its first row in either order, and a namesake elsewhere stands', () => {
    const applying = (status) => ({ on: 'acted', does: { do: 'apply', status } });
    const chain = Array.from({ length: 400 }, (_, i) => ({
      name: `Link ${i + 1}`,
      triggers: applying(`Link ${i}`),
    }));
    for (const rows of [chain, chain.toReversed()]) {
      const { tables, verdicts } = readHomebrew([
        ['Chain.md', { homebrew_conditions: rows, homebrew_terrains: { name: 'Link 7' } }],
      ]);
      expect(Object.keys(tables)).toEqual(['terrains']);
      expect(verdicts.filter(({ mistakes }) => mistakes.join().includes('mend it first'))).toHaveLength(399);
    }
  });

  test('of two rows with one name, the first stands', () => {
    const fog = (text) => `homebrew_terrains: [{ name: Fog, text: ${text} }]`;
    expect(read(fog('Thin'), fog('Thick')).tables.terrains).toEqual([
      { id: 'fog', name: 'Fog', text: 'Thin' },
    ]);
    expect(mistakesIn(fog('Thin'), fog('Thick'))).toEqual([
      'id “fog” belongs to an earlier row in Rules 1. Choose another.',
    ]);
  });

  test('rows past the 500th are refused', () => {
    const rows = Array.from({ length: 501 }, (_, i) => ({ name: `Gift ${i}` }));
    const { tables, verdicts } = readHomebrew([['Gifts.md', { homebrew_abilities: rows }]]);
    expect(tables.abilities).toHaveLength(500);
    expect(verdicts.at(-1).mistakes.join()).toContain('at most 500 rows');
  });
});
