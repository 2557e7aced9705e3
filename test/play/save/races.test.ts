import { describe, expect, test } from 'vitest';
import { character } from '../../../src/games/intrigue/rules/notes';
import { unwritten } from '../../../src/engine/ref';
import { launch, rename } from '../memory-vault';
import { endRound, NOTES, settled, table, tally } from '../tally';

async function turn(scene, ...moves) {
  for (const move of moves) {
    scene[move]();
    await settled(scene);
  }
}

const deeds = (vault) => vault.notesIn('Deeds');

describe('saving', () => {
  test('a note that is renamed while the save reads it is saved all the same', async () => {
    const { scene, vault, core, text } = await table();
    scene.send({ slight: 'Bo.md' });
    const { read } = vault;
    vault.read = async (path) => {
      const found = await read(path);
      if (path === 'Bo.md') rename(vault, core, 'Bo.md', 'Beau.md');
      return found;
    };
    await core.scenes.close(scene);
    expect(text('Beau.md')).toContain('slights: 2');
  });

  test('saving a quick NPC as a note leaves a waiting round to be logged', async () => {
    const { scene, text, edit } = await table();
    scene.send({ npc: 'Sable' });
    scene.send({ slight: 'Bo.md' });
    edit('Bo.md', 'slights: 1', 'slights: 5');
    await endRound(scene);
    const [conflict] = scene.view().trouble.conflicts;
    await scene.writeNote(character, unwritten('Sable'));
    scene.settle(conflict, 'scene');
    await settled(scene);
    expect(text('Log.md')).toContain('[[Bo]] takes a Slight.');
  });

  test('a made note that was added to before its save was finished is not made twice', async () => {
    const { scene, vault, edit } = await table();
    vault.hooks.after = (path) => {
      if (path === 'Deeds/Deed.md') throw new Error('Power cut.');
    };
    scene.send({ deed: 'Ann.md' });
    await endRound(scene);
    edit('Deeds/Deed.md', '---\n', '---\ncreated: today\n');
    await scene.save();
    expect(deeds(vault)).toEqual(['Deeds/Deed.md']);
  });

  test('a new note goes in the GM’s own spelling of its folder', async () => {
    const { scene, vault } = await table({ ...NOTES, 'deeds/Old.md': '' });
    scene.send({ deed: 'Ann.md' });
    await endRound(scene);
    expect(vault.exists('deeds/Deed.md')).toBe(true);
  });

  test('logging elsewhere leaves the character whose note was the log', async () => {
    const { core, text } = await table();
    const plan = { title: 'Aside', log: 'Bo.md', notes: [[character, 'Bo.md']], setup: {} };
    const scene = await core.scenes.start(tally, plan);
    scene.send({ slight: 'Bo.md' });
    scene.logIn('Log.md');
    await endRound(scene);
    expect(text('Bo.md')).toBe(NOTES['Bo.md'].replace('slights: 1', 'slights: 2'));
    expect(text('Log.md')).toMatch(/^# Log\n[^]*\[\[Bo\]\] takes a Slight/);
  });
});

describe('undo and redo', () => {
  test('undo leaves a value that the scene gave way to, though the two agreed', async () => {
    const { scene, text, edit } = await table();
    scene.send({ slight: 'Bo.md' });
    edit('Bo.md', 'slights: 1', 'slights: 2');
    await endRound(scene);
    scene.settle(scene.view().trouble.conflicts[0], 'note');
    await settled(scene);
    await turn(scene, 'undo', 'undo');
    expect(scene.history().done).toEqual([]);
    expect(text('Bo.md')).toContain('slights: 2');
  });

  test('redo takes up a made note that stayed, with what the GM changed in it', async () => {
    const { scene, vault, text, edit } = await table();
    scene.send({ deed: 'Ann.md' });
    await endRound(scene);
    edit('Deeds/Deed.md', 'A week', 'A year');
    await scene.refresh();
    await turn(scene, 'undo', 'undo', 'redo', 'redo');
    expect(deeds(vault)).toEqual(['Deeds/Deed.md']);
    expect(text('Deeds/Deed.md')).toContain('A year');
    expect(scene.view()).toMatchObject({ waiting: { changes: [] }, trouble: undefined });
  });
});

describe('journals', () => {
  test('another device’s journal in the place of ours loses none of our steps', async () => {
    const { scene, core, edit } = await table();
    scene.send({ aim: 'here' });
    await settled(scene);
    edit(scene.journal.path(), 'here', 'there');
    await core.scenes.touched(scene.journal.path());
    expect(scene.view().hold.reason).toContain('two places');
    expect((await core.scenes.copy(scene)).view().state.aim).toBe('here');
  });

  test('one whose first line is spoilt in play is made whole again', async () => {
    const { scene, core, vault, edit } = await table();
    await turn(scene);
    scene.send({ aim: 'a' });
    await settled(scene);
    edit(scene.journal.path(), '{"n":0', 'oops');
    await core.scenes.touched(scene.journal.path());
    scene.send({ aim: 'b' });
    await settled(scene);
    expect((await launch(vault, [tally])).scenes.all()[0].history()).toEqual(scene.history());
  });

  test('a round played after the journal lost its end is still logged', async () => {
    const { scene, vault, text } = await table();
    const early = text(scene.journal.path());
    scene.send({ slight: 'Bo.md' });
    await endRound(scene);
    vault.files.set(scene.journal.path(), early);
    const [resumed] = (await launch(vault, [tally])).scenes.all();
    resumed.send({ slight: 'Ann.md' });
    await endRound(resumed);
    expect(text('Log.md')).toContain('[[Ann]] takes a Slight.');
  });

  test('one that is dragged among the GM’s notes hides none of them, and still resumes', async () => {
    const { scene, core, vault } = await table({ ...NOTES, 'Court/Di.md': '---\npool: 4\n---\n' });
    rename(vault, core, scene.journal.path(), 'Court/Supper.md');
    expect(core.isIgnored('Court/Di.md')).toBe(false);
    const stored = { settings: core.settings(), renames: core.resolver.renames() };
    expect((await launch(vault, [tally], stored)).scenes.all()).toHaveLength(1);
  });

  test('their folder can be moved', async () => {
    const { scene, core, vault } = await table();
    rename(vault, core, scene.journal.path(), 'Meta/Journals/Supper.md');
    expect(core.settings().journalFolder).toBe('Meta/Journals');
  });

  test('deleting one closes its scene, also for a script that holds it', async () => {
    const { scene, core, vault } = await table();
    vault.files.delete(scene.journal.path());
    core.deleted(scene.journal.path());
    await expect(scene.save()).rejects.toThrow('closed');
    expect(core.scenes.all()).toEqual([]);
  });
});
