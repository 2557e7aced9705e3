import { describe, expect, it } from 'vitest';
import { createRenames } from '../../../src/play/index/renames';
import { character } from '../../../src/games/intrigue/rules/notes';
import { bonded, openCore } from '../../games/intrigue/relations/relations';

const CAMPAIGN = '---\nintrigue_campaign: true\n---\n';
const BROKEN = '---\npool: 4\nat: [[Harbour]] (for now)\nface: 3\n---\n';

describe('the catalogue', () => {
  it('lists characters, but not templates or other notes, without reading a file', async () => {
    const { core, reads } = await openCore({
      'Ana.md': '---\npool: 4\n---\n',
      'Templates/NPC.md': '---\npool: {{pool}} x\n---\n',
      'Paladin.md': '---\nbonds: I owe the temple everything\n---\n',
      'Prose.md': 'No properties.',
    });
    expect(core.noteIndex.all(character).map(({ path }) => path)).toEqual(['Ana.md']);
    expect(reads).toEqual([]);
  });

  it('tells listeners only of changes to what a note means', async () => {
    const { core, write } = await openCore({ 'Ana.md': '---\npool: 4\n---\n' });
    let heard = 0;
    core.noteIndex.on(character.id, () => heard++);
    await write('Ana.md', '---\npool: 4\ntags: [grim]\n---\nMore prose.');
    await write('Diary.md', 'Rain.');
    expect(heard).toBe(0);
    await write('Ana.md', '---\npool: 5\n---\n');
    expect(heard).toBe(1);
  });

  it('keeps a character broken at start-up until it is mended, and drops one that loses its properties', async () => {
    const { core, write } = await openCore({ 'Ana.md': BROKEN, 'Diary.md': '---\na: [[B]] c\n---\n' });
    const listed = () => core.noteIndex.all(character).map(({ path, broken }) => [path, broken]);
    expect(listed()).toEqual([['Ana.md', expect.stringContaining('line 3')]]);
    await write('Ana.md', '---\npool: 4\n---\n');
    expect(listed()).toEqual([['Ana.md', undefined]]);
    await write('Ana.md', 'Just prose.');
    expect(listed()).toEqual([]);
  });

  it('follows a link as its note is written and deleted', async () => {
    const { write, remove, rows } = await openCore({ 'Ana.md': bonded({ bo: 2 }) });
    expect(rows()).toEqual(['Ana.md unwritten:bo 2']);
    await write('Bo.md', '');
    expect(rows()).toEqual(['Ana.md Bo.md 2']);
    await remove('Bo.md');
    expect(rows()).toEqual(['Ana.md unwritten:bo 2']);
  });
});

describe('campaigns', () => {
  const twoCourts = () =>
    openCore({
      'North/Campaign.md': CAMPAIGN,
      'North/Duke.md': '',
      'North/Ana.md': bonded({ Duke: 1 }),
      'South/Campaign.md': CAMPAIGN,
      'South/Court/Duke.md': '',
      'South/Bo.md': bonded({ Duke: 2 }),
    });

  it('each have their own Duke', async () => {
    const { rows } = await twoCourts();
    expect(rows({ near: 'North/Notes.md' })).toEqual(['North/Ana.md North/Duke.md 1']);
    expect(rows({ near: 'South/Notes.md' })).toEqual(['South/Bo.md South/Court/Duke.md 2']);
    expect(rows()).toEqual([]);
    expect(rows({ folders: ['South/'] })).toEqual(['South/Bo.md South/Court/Duke.md 2']);
  });

  it('don’t borrow the other Duke when theirs is renamed', async () => {
    const { rows, move } = await twoCourts();
    await move('North/Duke.md', 'North/Baron.md');
    expect(rows({ near: 'North/Notes.md' })).toEqual(['North/Ana.md North/Baron.md 1']);
  });

  it('outlast a typo in the campaign note, and end when it says false', async () => {
    const { core, write } = await twoCourts();
    await write('North/Campaign.md', '---\nintrigue_campaign: true\na: [[B]] c\n---\n');
    expect(core.resolver.campaignOf('North/Ana.md')).toBe('North');
    await write('North/Campaign.md', '---\nIntrigue Campaign: "false"\n---\n');
    expect(core.resolver.campaignOf('North/Ana.md')).toBe('');
  });
});

describe('remembered renames', () => {
  it('aren’t crowded out by moving a big folder', () => {
    const renames = createRenames([['Bo.md', 'Robert.md']]);
    for (let i = 0; i < 3000; i++) renames.remember(`Old/${i}.md`, `New/${i}.md`);
    expect(renames.presentOf('Bo.md')).toBe('Robert.md');
    expect(renames.all()).toHaveLength(2000);
  });
});
