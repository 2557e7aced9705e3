import { describe, expect, test } from 'vitest';
import { character } from '../../../src/games/intrigue/rules/notes';
import { unwritten } from '../../../src/engine/ref';
import { create, launch, remove, rename } from '../memory-vault';
import { bonding, endRound, NOTES, settled, slighting, table, tally } from '../tally';

describe('in a scene', () => {
  test('a note renamed onto a deleted one’s path stays another person, and the scene asks', async () => {
    const { scene, vault, core, text } = await table();
    scene.send({ slight: 'Bo.md' });
    remove(vault, core, 'Bo.md');
    rename(vault, core, 'Cy.md', 'Bo.md');
    expect(scene.view().missing).toEqual(['Bo (deleted).md']);
    scene.send({ slight: 'Ann.md' });
    await endRound(scene);
    expect(scene.view().trouble.ref).toBe('Bo (deleted).md');

    scene.leaveOut('Bo (deleted).md');
    await settled(scene);
    expect(text('Bo.md')).toBe(NOTES['Cy.md']);
    expect(text('Ann.md')).toContain('slights: 1');
    expect(scene.view().waiting.changes).toMatchObject([{ ref: 'Bo (deleted).md', after: 2 }]);
  });

  test('a stranger written where someone was deleted gets none of their changes, even after a restart', async () => {
    const { scene, vault, core, text } = await table();
    scene.send({ slight: 'Bo.md' });
    remove(vault, core, 'Bo.md');
    await settled(scene);
    const stranger = '---\npool: 2\nslights: 1\n---\n';
    vault.files.set('Bo.md', stranger);
    const [resumed] = (await launch(vault, [tally])).scenes.all();
    await endRound(resumed);
    expect(text('Bo.md')).toBe(stranger);

    resumed.relocate(resumed.view().trouble.ref, 'Bo.md');
    await settled(resumed);
    expect(text('Bo.md')).toBe('---\npool: 2\nslights: 2\n---\n');
  });

  test('a note that comes back from the trash is the same person', async () => {
    const { scene, vault, core, text } = await table();
    scene.send({ slight: 'Bo.md' });
    remove(vault, core, 'Bo.md');
    create(vault, core, 'Bo.md', NOTES['Bo.md']);
    await endRound(scene);
    expect(text('Bo.md')).toContain('slights: 2');
    expect(scene.view()).toMatchObject({ missing: [], trouble: undefined });
  });

  test('two who swap names keep their own changes, live and resumed', async () => {
    const { scene, vault, core, text } = await table();
    scene.send({ slight: 'Bo.md' });
    rename(vault, core, 'Bo.md', 'Swap.md');
    rename(vault, core, 'Cy.md', 'Bo.md');
    rename(vault, core, 'Swap.md', 'Cy.md');
    await endRound(scene);
    expect([text('Bo.md'), text('Cy.md')]).toEqual([
      NOTES['Cy.md'],
      NOTES['Bo.md'].replace('slights: 1', 'slights: 2'),
    ]);
    expect((await launch(vault, [tally])).scenes.all()[0].history()).toEqual(scene.history());
  });

  test('a rename of a note that it doesn’t hold leaves no trace', async () => {
    const { scene, vault, core, text } = await table({ ...NOTES, 'Map.md': '' });
    const [journal, view] = [text(scene.journal.path()), scene.view()];
    rename(vault, core, 'Map.md', 'Chart.md');
    await settled(scene);
    expect(text(scene.journal.path())).toBe(journal);
    expect(scene.view()).toBe(view);
  });

  test('a quick NPC is saved in the empty note that a click on their link made', async () => {
    const { scene, vault, core, text } = await table();
    const sable = unwritten('Sable');
    scene.send({ npc: 'Sable' });
    scene.send({ bond: ['Cy.md', sable, 1] });
    await endRound(scene);
    create(vault, core, 'Sable.md', '');
    await scene.writeNote(character, sable);
    expect(text('Sable.md')).toBe('---\npool: 6\n---\n');
    expect(vault.notesIn('Characters')).toEqual([]);
    expect(scene.view().state.notes.character['Cy.md'].bonds).toMatchObject({ 'Sable.md': { rating: 1 } });
  });

  test('a log that was renamed while the plugin was off is asked about, not made again', async () => {
    const { vault, text } = await table();
    vault.files.set('Minutes.md', text('Log.md')).delete('Log.md');
    const [resumed] = (await launch(vault, [tally])).scenes.all();
    await endRound(resumed);
    expect(vault.exists('Log.md')).toBe(false);
    expect(resumed.view().trouble.ref).toBe('Log.md');

    resumed.logIn('Minutes.md');
    await settled(resumed);
    expect(text('Minutes.md')).toContain('Round 1');
  });
});

describe('an edit’s undo', () => {
  const DI = '---\npool: 3\n---\n';

  test.each([
    ['its holder is renamed', 'Cy.md', 'Dee.md', (...at) => rename(...at, 'Di.md', 'Dee.md')],
    ['its target is renamed', 'Cy.md', 'Di.md', (...at) => rename(...at, 'Cy.md', 'Sy.md')],
    ['its target is deleted', 'Cy.md', 'Di.md', (...at) => remove(...at, 'Cy.md')],
    ['its target gets a note', unwritten('Ed'), 'Di.md', (...at) => create(...at, 'Ed.md', '')],
  ])('takes back a Bond after %s', async (_, target, holder, happen) => {
    const { vault, core, text } = await table({ ...NOTES, 'Di.md': DI });
    await core.edits.make(bonding('Di.md', target, 2));
    core.indexed('Di.md');
    happen(vault, core);
    await core.edits.turnBack('undo');
    expect(text(holder)).toBe(DI);
  });

  test('follows the person through a swap of names', async () => {
    const { vault, core, text } = await table({ ...NOTES, 'Di.md': DI });
    await core.edits.make(slighting('Di.md'));
    rename(vault, core, 'Di.md', 'Swap.md');
    rename(vault, core, 'Bo.md', 'Di.md');
    rename(vault, core, 'Swap.md', 'Bo.md');
    await core.edits.turnBack('undo');
    expect([text('Bo.md'), text('Di.md')]).toEqual([DI, NOTES['Bo.md']]);
  });

  test('says that its holder was deleted, and leaves whoever took that name', async () => {
    const { vault, core, text } = await table({ ...NOTES, 'Di.md': DI });
    await core.edits.make(slighting('Di.md'));
    remove(vault, core, 'Di.md');
    rename(vault, core, 'Bo.md', 'Di.md');
    await expect(core.edits.turnBack('undo')).rejects.toThrow('Di (deleted).md: There is no such note.');
    expect(text('Di.md')).toBe(NOTES['Bo.md']);
  });
});
