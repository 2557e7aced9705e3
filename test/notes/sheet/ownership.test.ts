import { describe, expect, it } from 'vitest';
import { character, MINOR_NPC } from '../../../src/games/intrigue/rules/notes';
import { combatant } from '../../../src/games/morale/rules/notes';
import { pactmaker } from '../../../src/games/pacts/rules/notes';
import { lover } from '../../../src/games/romance/rules/notes';
import { disown } from '../../../src/notes/sheet/edit-sheet';
import { isOfKind } from '../../../src/notes/sheet/read-sheet';
import { readFrontmatter } from '../../../src/notes/yaml/frontmatter';
import { bond, CORVIN, edit, MIRA, note, read, token } from '../vault';

const IRONSWORN = 'edge: 2\nheart: 1\niron: 3\nwits: 2\nspirit: 5';
const GENESYS = 'brawn: 2\nagility: 2\nintellect: 2\ncunning: 3\npresence: 2';
const ATTRIBUTES = { presence: 4, cunning: 4, wits: 4, spirit: 4, focus: 4 };
const isCharacter = (text) => isOfKind(character, readFrontmatter(text), {});

function expectOnlyPrefixed(before, change, kind = character) {
  const after = edit(before, change, kind);
  expect(after.replace(/^intrigue_.*\n( .*\n)*/gm, '')).toBe(before.replace(/^intrigue_.*\n/gm, ''));
  const { sheet } = read(before, kind);
  change(sheet);
  expect(read(after, kind)).toMatchObject({ sheet, problems: [] });
}

function play(sheet) {
  Object.assign(sheet.stats, MINOR_NPC);
  sheet.slights = 1;
  sheet.bonds[MIRA] = bond(MIRA, 2);
  sheet.leverage[`${MIRA}\nDebts`] = token(MIRA, 'Debts');
}

describe('in a note of another game', () => {
  it.each([
    [IRONSWORN, character, (sheet) => Object.assign(sheet.stats, ATTRIBUTES)],
    [GENESYS, character, (sheet) => Object.assign(sheet.stats, ATTRIBUTES)],
    [IRONSWORN, lover, (sheet) => (sheet.heart = 12)],
    [GENESYS, pactmaker, (sheet) => Object.assign(sheet, { cunning: 5, attune: 1 })],
    ['ac: 12\nintimidation: 2', combatant, (sheet) => (sheet.stats.intimidation = 5)],
    ['ac: 7\nslights: the baron snubbed him\nbonds:', character, play],
  ])('no plain name is written: %j', (yaml, kind, change) => expectOnlyPrefixed(note(yaml), change, kind));

  it('no plain name is removed', () => {
    expect(edit(note(IRONSWORN), (sheet) => delete sheet.stats.wits)).toBe(note(IRONSWORN));
  });

  it.each([
    'ac: 16\nstrength: 12\nbonds: "[[Corvin]]"',
    'ac: 13\nbonds: ["[[Corvin]]", "My lute, a gift from my mother"]',
    'type: villain\nleverage: [Blackmail letters, "[[Corvin]]"]',
  ])('a link makes no list ours: %j', (yaml) => {
    const { sheet, problems } = read(note(yaml));
    expect([sheet.bonds, sheet.leverage, problems, isCharacter(note(yaml))]).toEqual([{}, {}, [], false]);
    expectOnlyPrefixed(note(yaml), play);
  });

  it.each(['\n  - with: "[[Corvin]]"\n    rating: 3', ' ["[[Corvin]] 3"]', ' {Corvin: 3}'])(
    'Bonds written our way stay ours: %j',
    (bonds) => {
      const edited = edit(note(`ac: 12\nslights: 1\nbonds:${bonds}`), (sheet) => {
        sheet.bonds[CORVIN].rating++;
        sheet.slights++;
      });
      expect(read(edited).sheet).toMatchObject({ slights: 2, bonds: { [CORVIN]: bond(CORVIN, 4) } });
      expect(edited).not.toContain('intrigue_');
    },
  );
});

describe('a value that the GM says is another game’s', () => {
  const VAMPIRE = 'clan: Toreador\nwits: 3\npresence: 2\nintimidation: 2\ndiscipline: Auspex';

  it.each([
    [VAMPIRE, character, 'discipline', (sheet) => Object.assign(sheet.stats, ATTRIBUTES, { discipline: 1 })],
    [VAMPIRE, combatant, 'discipline', (sheet) => (sheet.stats.intimidation = 5)],
    ['focus: 7\nmood: 3\npresence: 12', character, 'presence', play],
    ['pool: 6\ndc: 3\nslights: many', character, 'slights', play],
  ])('is left alone, with its neighbours: %j', (yaml, kind, name, change) => {
    const { problems, suspects } = read(note(yaml), kind);
    expect([problems.length, suspects]).toEqual([1, [name]]);
    const text = disown(note(yaml), suspects);
    expect(text).toContain(yaml);
    expect(read(text, kind)).toMatchObject({ problems: [], foreign: { [name]: expect.any(String) } });
    expect(isCharacter(text)).toBe(false);
    expectOnlyPrefixed(text, change, kind);
  });

  it('is never one under a name that only we use', () => {
    expect(read(note('heart: 3\nromance_wits: x'), lover).suspects).toBeUndefined();
  });
});

describe('a note’s text', () => {
  it('gives no field from a comment or from indented code', () => {
    const text =
      'wits:: 2 %% old: [wits:: 4] %%\n<!-- [focus:: 7] -->\n%%\nwits:: 5\n%%\n\n    focus:: 9\n\n5%% (spirit:: 1)';
    expect(read(text).sheet.stats).toEqual({ wits: 2, spirit: 1 });
  });

  it('gives a creature in a callout, with its armour and hit points', () => {
    const text = '> [!info]\n> ```statblock\n> wits: 3\n> ac: 15 (natural)\n> hp: 22 (4d8+4)\n> ```\n';
    expect(read(text).sheet.stats).toEqual({ wits: 3, ac: 15, hp: 22 });
  });

  it('gives the player, and says that it gives no Bonds', () => {
    const text = 'pool:: 4\ndc:: 2\nplayer:: Sam\nbonds:: [[Corvin]] 3\n';
    const { sheet, problems } = read(text);
    expect(sheet).toMatchObject({ player: true, bonds: {} });
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^bonds \(inline.*properties/),
    ]);
    expect(edit(text, (now) => (now.player = false))).toBe(`---\nplayer: false\n---\n${text}`);
  });
});
