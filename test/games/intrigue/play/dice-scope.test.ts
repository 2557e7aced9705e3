import { describe, expect, it } from 'vitest';
import { oddsIn, rollIn } from '../../../../src/games/intrigue/play/dice-scope';
import { launch, memoryVault, rename } from '../../../play/memory-vault';
import { tally } from '../../../play/tally';

const note = (...lines) => `---\n${lines.join('\n')}\n---\n`;

const NOTES = {
  'Corvin.md': note(
    'Presence: 4',
    'Wit: 3',
    'spirit: "2"',
    'focus: +3',
    'skills:',
    '  command: 1',
    '  rhetoric: 3',
  ),
  'Guard.md': note('pool: 6', 'dc: 3', 'face: 4'),
  'Bard.md': note('insight: -1', 'dc: 15', 'Animal Handling: 2', 'сила: 1.5', 'luck: plenty'),
  'Typo.md': note('presence: 1e9', 'focus: high', 'spirit: 2', 'persuasion: lots', 'Wit: 2', 'wits: 3'),
  'Session.md': 'No properties.',
};

async function open(notes = NOTES) {
  const vault = memoryVault(notes);
  const core = await launch(vault, [tally]);
  const value = (text, path) => rollIn(core, text, path).total;
  const dc = (text) => oddsIn(core, `pool 6 vs ${text}`).pool.dc;
  return { vault, core, value, dc };
}

describe('stats in a roll', () => {
  it('reads any number in the note by any spelling', async () => {
    const { value } = await open();
    expect(value('presence + wits + WIT + rhetoric', 'Corvin.md')).toBe(13);
    expect(value('insight + dc + animal-handling + Сила', 'Bard.md')).toBe(17.5);
    expect(value('[[corvin.md#Past|the Chancellor]].presence', 'Session.md')).toBe(4);
  });

  it('derives Face and the Passive Defenses, and takes a minor NPC’s as written', async () => {
    const { core, value, dc } = await open();
    expect([value('face', 'Corvin.md'), value('face', 'Guard.md')]).toEqual([5, 4]);
    expect([dc('[[Corvin]].persuade'), dc('[[Corvin]].charm'), dc('[[Guard]].charm')]).toEqual([3, 1, 3]);
    expect(rollIn(core, 'pool vs 2', 'Guard.md').faces).toHaveLength(6);
  });

  it('reads Command as the skill, and as the defense after vs', async () => {
    const { core, value, dc } = await open();
    expect(oddsIn(core, 'pool command vs command', 'Corvin.md').pool).toMatchObject({ dice: 1, dc: 3 });
    expect(value('command defense', 'Corvin.md')).toBe(3);
    expect([dc('[[Guard]].command'), dc('[[Corvin]].rhetoric')]).toEqual([3, 3]);
    expect(() => dc('[[Session]].command')).toThrow('It needs "dc"');
  });

  it('counts a character’s missing skill as 0, but not a note’s that has no stats', async () => {
    const { value } = await open();
    expect(value('theology + slights', 'Corvin.md')).toBe(0);
    expect(() => value('theology', 'Session.md')).toThrow('no stat "theology"');
  });

  it.each([
    ['cunning', 'Corvin.md', 'no stat "cunning"'],
    ['presense', 'Corvin.md', 'Did you mean "presence"?'],
    ['constructor', 'Corvin.md', 'no stat "constructor"'],
    ['presence', 'Guard.md', 'no stat "presence"'],
    ['luck', 'Bard.md', "isn't a usable number"],
    ['presence', 'Typo.md', "isn't a usable number"],
    ['persuasion', 'Typo.md', "isn't a usable number"],
    ['wit', 'Typo.md', "isn't a usable number"],
    ['face', 'Typo.md', 'It needs "focus". Correct it in the note.'],
    ['[[Nobody]].face', 'Corvin.md', 'no note [[Nobody]]'],
    ['presence', undefined, 'no note to read "presence" from'],
    ['2d6', 'Nobody.md', 'Nobody.md: There is no such note.'],
    [6, undefined, 'Give the roll as text'],
  ])('refuses %s in %s', async (text, path, message) => {
    const { value } = await open();
    expect(() => value(text, path)).toThrow(message);
  });

  it('follows an edit, and names the line once the properties break', async () => {
    const { vault, core, value } = await open();
    const edit = async (text) => {
      vault.files.set('Guard.md', text);
      core.indexed('Guard.md');
      await new Promise(setImmediate);
    };
    expect(value('pool', 'Guard.md')).toBe(6);
    await edit(note('pool: 7'));
    expect(value('pool', 'Guard.md')).toBe(7);
    await edit(note('pool: 7', 'at: [[Harbour]] (for now)'));
    expect(() => value('pool', 'Guard.md')).toThrow('line 3');
    await edit('Retired.');
    expect(() => value('pool', 'Guard.md')).toThrow('no stat "pool"');
  });

  it('follows a link through a rename', async () => {
    const { vault, core, value } = await open({ ...NOTES, 'Session.md': '`roll: [[Corvin]].presence`' });
    rename(vault, core, 'Corvin.md', 'Court/Chancellor.md');
    await core.settled();
    expect(value('[[Corvin]].presence', 'Session.md')).toBe(4);
  });

  it('takes the Duke of the note’s own campaign', async () => {
    const campaign = (folder, face) => ({
      [`${folder}/Campaign.md`]: note('intrigue_campaign: true'),
      [`${folder}/Duke.md`]: note(`face: ${face}`),
    });
    const { value } = await open({ ...campaign('A', 3), ...campaign('B', 7) });
    expect(['A', 'B'].map((folder) => value('[[Duke]].face', `${folder}/Campaign.md`))).toEqual([3, 7]);
  });

  it('follows the success setting', async () => {
    const { core } = await open();
    expect(oddsIn(core, 'pool 6').mean).toBeCloseTo(2);
    core.changeSettings({ successFace: 6 });
    expect(oddsIn(core, 'pool 6').mean).toBeCloseTo(1);
  });
});
