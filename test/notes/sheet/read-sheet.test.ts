import { describe, expect, it } from 'vitest';
import { readFrontmatter } from '../../../src/notes/yaml/frontmatter';
import { isOfKind, readSheet } from '../../../src/notes/sheet/read-sheet';
import { character } from '../../../src/games/intrigue/rules/notes';
import { unwritten } from '../../../src/engine/ref';
import { bond, context, CORVIN, guild, MIRA, note, read, token, ZOE } from '../vault';

function clean(yaml, of = character) {
  const { sheet, problems } = read(note(yaml), of);
  expect(problems).toEqual([]);
  return sheet;
}

describe('stats', () => {
  it.each([
    'Spirit: 3\nWIT: 2\nAnimal Handling: 1',
    'spirit: "3"\nwits: +2\nanimal_handling: "1"',
    'spirit: ３\nwits: 2.0\nanimal-handling: 1',
    'spirit: "\u00a03 "\n"wits\u00a0": [2]\nanimal\u00a0handling: 1',
    'Attributes:\n  spirit: 3\n  wit: 2\nskills: {animal handling: 1}',
    'stats:\n  attributes: {spirit: 3, wits: 2}\n  skills:\n    - Animal Handling: 1',
    'attributes:\n  - Spirit 3\n  - "Wits: 2"\nskills: [Animal Handling +1, Swimming]',
    'spirit: 3\nWit: 2\nwits: "2"\nanimal_handling: 1\nfocus:\nslights: 4\nage: old',
  ])('reads %j like the usual form', (yaml) => {
    expect(clean(yaml).stats).toEqual({ spirit: 3, wits: 2, animal_handling: 1 });
  });

  it.each(['high', '2.5', '1e9', '-1', '3,5', 'true', '.nan', '{base: 3}', '[1, 2]'])(
    'never reads Focus: %s as 0',
    (value) => {
      const { sheet, problems } = read(note(`spirit: 2\nFocus: ${value}`));
      expect(sheet.stats).toEqual({ spirit: 2, focus: null });
      expect(problems).toEqual([
        { property: 'stats', message: expect.stringMatching(/^Focus is .*0 to 10/) },
      ]);
    },
  );

  it('names both spellings of a stat that is given twice', () => {
    const { sheet, problems } = read(note('Wit: 2\nwits: 3'));
    expect(sheet.stats.wits).toBeNull();
    expect(problems[0].message).toBe('Wit is “2”, but wits is “3”. Keep one of them.');
  });

  it('takes any name for a number', () => {
    expect(Object.entries(clean('constructor: 2\nweight: 1.5').stats)).toEqual([
      ['constructor', 2],
      ['weight', 1.5],
    ]);
  });
});

describe('single values and lists', () => {
  it('reads empty properties as blank', () => {
    expect(clean('slights:\nbonds:\nleverage: []\nplayer: ""')).toMatchObject({
      slights: 0,
      bonds: {},
      leverage: {},
      player: false,
    });
  });

  it.each([
    ['true', true],
    ['"true"', true],
    ['Yes', true],
    ['no', false],
    ['"FALSE"', false],
  ])('reads player: %s', (value, player) => {
    expect(clean(`player: ${value}`).player).toBe(player);
  });

  it('gives the blank and a problem for a value that it cannot read', () => {
    const { sheet, problems } = read(note('Slights: many'));
    expect(sheet.slights).toBe(0);
    expect(problems).toEqual([
      { property: 'slights', message: 'Slights is “many”. Write a whole number from 0 to 999.' },
    ]);
  });

  it.each([
    ['"[[Mira]]"', [MIRA]],
    ['[[Mira]]', [MIRA]],
    ['[[Ana, Queen]]', ['Ana, Queen.md']],
    ['[[[Mira]], Corvin]', [MIRA, CORVIN]],
    ['"[[Mira]], [[Corvin]]"', [MIRA, CORVIN]],
    ['"[[Mira]] [[Corvin]],"', [MIRA, CORVIN]],
    ['"[[Ana, Queen]]; Corvin"', ['Ana, Queen.md', CORVIN]],
    ['"[M](Mira.md), [C](Corvin.md)"', [MIRA, CORVIN]],
    ['Mira, Zoë (the Elder), Nobody', [MIRA, ZOE, unwritten('Nobody')]],
    ['"[[Mira]] and [[Corvin]]"', [MIRA, CORVIN]],
    ['Ana, Queen', ['Ana, Queen.md']],
    ['\n  - [[Mira]]\n  -', [MIRA]],
  ])('reads members: %j', (value, members) => {
    expect(clean(`members: ${value}`, guild).members).toEqual(members);
  });

  it('takes no words beside a link for a member', () => {
    const { sheet, problems } = read(note('members: "[[Mira]], the Bold"'), guild);
    expect(sheet.members).toEqual([]);
    expect(problems).toMatchObject([{ message: expect.stringMatching(/^members is .*one link/) }]);
  });

  it('reads options in any spelling, and a block of text without its last line end', () => {
    expect(
      clean('mood: On-Edge\nwealth: "−2"\nmotto: >\n  Never\n  again\nscars: [Shame]', guild),
    ).toMatchObject({
      mood: 'on edge',
      wealth: -2,
      motto: 'Never again',
      scars: { shame: { name: 'shame', depth: 1 } },
    });
  });

  it('shares nothing with the cache or with another sheet', () => {
    const data = Object.freeze({ scars: Object.freeze([Object.freeze({ name: 'shame' })]) });
    const { sheet } = readSheet(guild, data, context);
    sheet.members.push(MIRA);
    sheet.scars.shame.seen_by.push(MIRA);
    expect(readSheet(guild, data, context).sheet).toMatchObject({
      members: [],
      scars: { shame: { seen_by: [] } },
    });
  });
});

describe('entries', () => {
  it.each([
    '["[[Corvin]] 3"]',
    '["[[Corvin]]: 3"]',
    '["[[Corvin]] (３)"]',
    '"[[Corvin]] - 3"',
    '[Corvin 3]',
    '{Corvin: 3}',
    '{"[[Corvin]]": "3"}',
    '\n  [[Corvin]]: 3',
    '\n  - Corvin: 3',
    '\n  Corvin:\n    rating: 3',
    '\n  with: "[[Corvin]]"\n  rating: 3',
    '\n- With: [[Corvin]]\n  RATING: 3.0\n  strained: no\n  since: the war',
    '\n  - with:\n      - - Corvin\n    rating: 3',
    '[{with: "[[Corvin|the Chancellor]]", rating: 3}]',
    '[{with: "[[corvin#Past]]", rating: 3}, {with: Corvin, rating: 3}, {with: , rating: }]',
    '["[him](Court/Corvin.md) 3"]',
  ])('reads bonds: %j like the usual form', (value) => {
    expect(clean(`bonds: ${value}`).bonds).toEqual({ [CORVIN]: bond(CORVIN, 3) });
  });

  it.each(['["[[Corvin]]"]', '[[Corvin]]', '\n  - [[Corvin]]', '[Corvin]'])(
    'gives bonds: %j a rating of 1',
    (value) => {
      expect(clean(`bonds: ${value}`).bonds).toEqual({ [CORVIN]: bond(CORVIN) });
    },
  );

  it('tells people apart, written or not', () => {
    const names = ['Дракон', '李明 🐉', 'Zoe\u0308 (the Elder)', 'Gate/Guard', 'Keep/Guard', 'Nobody'];
    const { bonds } = clean(`bonds: ${JSON.stringify(names.map((name) => `[[${name}]]`))}`);
    expect(Object.keys(bonds)).toEqual([
      'Дракон.md',
      '李明 🐉.md',
      ZOE,
      'Gate/Guard.md',
      'Keep/Guard.md',
      unwritten('Nobody'),
    ]);
  });

  it.each(['[{over: "[[Corvin]]", secret: Forged ledgers}]', '["[[Corvin]]: Forged ledgers"]'])(
    'knows the token %s by target and secret',
    (value) => {
      expect(clean(`leverage: ${value}`).leverage).toEqual({
        [`${CORVIN}\nForged ledgers`]: token(CORVIN, 'Forged ledgers'),
      });
    },
  );

  it.each([
    'I owe the temple everything',
    '\n  - I would die for my crew.\n  - My home: I will return one day',
    '"[[Corvin]] saved my life"',
    '{temple: I owe it everything}',
    '[{name: Temple, text: Raised there}]',
    'none',
    '2',
  ])('leaves bonds: %j to the game that it belongs to', (value) => {
    expect(clean(`bonds: ${value}`).bonds).toEqual({});
    expect(isOfKind(character, readFrontmatter(note(`bonds: ${value}`)), {})).toBe(false);
  });

  it.each([
    ['{with: "[[Mira]]", rating: high}', 'bonds › entry 2 › rating is “high”'],
    ['"[[Mira]] 9"', '0 to 5'],
    ['{rating: 2}', 'has no “with”'],
    ['I owe the temple everything', 'Write it with the fields with, rating'],
    ['Temple', 'Write it with the fields with, rating'],
    ['"[[corvin]] 2"', 'entry 2 repeats bonds › entry 1'],
  ])('skips %s with a problem', (item, message) => {
    const { sheet, problems } = read(note(`bonds:\n  - "[[Corvin]]"\n  - ${item}`));
    expect(sheet.bonds).toEqual({ [CORVIN]: bond(CORVIN) });
    expect(problems).toEqual([{ property: 'bonds', message: expect.stringContaining(message) }]);
  });

  it('takes a link and a number for an entry, whatever follows', () => {
    expect(read(note('bonds: ["[[Corvin]] 3 (strained)"]')).problems[0].message).toContain('“3 (strained)”');
  });

  it('reads a property under the name that the user chose', () => {
    const text = note('bonds: ["[[Mira]]"]\nClose ties: ["[[Corvin]]"]');
    const { sheet } = read(text, character, { ...context, names: { bonds: 'close_ties' } });
    expect(Object.keys(sheet.bonds)).toEqual([CORVIN]);
  });
});

it.each([
  ['WIT: 2', true],
  ['attributes: {Spirit: high, focus: 2}', true],
  ['attributes: {Spirit: high}', false],
  ['pool: 6', true],
  ['ties: {Corvin: 2}', true],
  ['bonds: {Corvin: 2}', false],
  ['persuasion: 3\nplayer: true', false],
  ['spirit:\nties: []', false],
])('whether %j is a character: %s', (yaml, expected) => {
  expect(isOfKind(character, readFrontmatter(note(yaml)), { bonds: 'ties' })).toBe(expected);
});
