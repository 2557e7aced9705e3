import { describe, expect, test } from 'vitest';
import { character } from '../../../src/games/intrigue/rules/notes';
import { launch } from '../memory-vault';
import { bonding, endRound, failing, NOTES, settled, table, tally } from '../tally';

const BROKEN = '---\nat: [[Harbour]] (for now)\n---\n';

describe('what is waiting', () => {
  test.each([
    [
      'is broken',
      (vault) => vault.files.set('Bo.md', BROKEN) && (() => vault.files.set('Bo.md', NOTES['Bo.md'])),
    ],
    ['can’t be written', (vault) => failing(vault, 'Bo.md')],
  ])('a note left out while it %s keeps its changes, and gets them once mended', async (_, spoil) => {
    const { scene, vault, slights } = await table();
    for (const slight of ['Bo.md', 'Cy.md']) scene.send({ slight });
    const mend = spoil(vault);
    await endRound(scene);
    scene.leaveOut('Bo.md');
    await settled(scene);
    scene.send({ slight: 'Cy.md' });
    await endRound(scene);
    expect(slights('Cy.md')).toEqual([2]);

    const [resumed] = (await launch(vault, [tally])).scenes.all();
    expect(resumed.view().waiting.changes).toMatchObject([{ ref: 'Bo.md', after: 2 }]);
    mend();
    await endRound(resumed);
    expect(slights('Bo.md')).toEqual([2]);
  });

  test('closing loses it only if the GM agrees, and the log then says so', async () => {
    const { scene, core, vault, text } = await table();
    scene.send({ slight: 'Bo.md' });
    vault.files.set('Bo.md', BROKEN);
    scene.leaveOut('Bo.md');
    scene.end();
    expect(await core.scenes.close(scene)).toBe(false);
    expect(await core.scenes.close(scene, async () => true)).toBe(true);
    expect(text('Log.md')).toContain('Never written to [[Bo]]: Slights 1 → 2.');
  });

  test('a round that changed no sheet waits for its log through a restart', async () => {
    const { scene, vault, text } = await table();
    vault.files.set('Log.md', BROKEN);
    await endRound(scene);
    const [resumed] = (await launch(vault, [tally])).scenes.all();
    expect(resumed.view().waiting.callouts).toEqual(['Round 1']);
    vault.files.set('Log.md', '');
    await resumed.save();
    expect(text('Log.md')).toContain('The round ends.');
    expect(resumed.view().waiting).toEqual({ changes: [], notes: [], callouts: [], lines: [] });
  });
});

describe('a conflict', () => {
  async function twoScenes(first, second) {
    const played = await table();
    const other = await played.start();
    played.scene.send(first);
    other.send(second);
    await endRound(played.scene);
    await endRound(other);
    return { ...played, other, conflict: other.view().trouble.conflicts[0] };
  }

  test('over a counter can keep both changes, and each scene can undo its own', async () => {
    const { other, conflict, slights, text } = await twoScenes({ slight: 'Ann.md' }, { slight: 'Ann.md' });
    expect(conflict.both).toBe(2);
    other.settle(conflict, 'both');
    await settled(other);
    expect(slights('Ann.md')).toEqual([2]);
    expect(text('Log.md')).toContain('Both changes were kept for [[Ann]]: Slights 0 → 2.');

    other.undo();
    other.undo();
    expect(other.view().trouble.both).toMatchObject([{ after: 1 }]);
    other.undo('both');
    await settled(other);
    expect(slights('Ann.md')).toEqual([1]);
  });

  test.each([
    ['Ann.md', 1, 1, 0],
    ['Ann.md', 3, 4, 5],
    ['Cy.md', 1, 2, 3],
    ['Ann.md', 0, 1, undefined],
    ['Ann.md', 5, 3, undefined],
  ])('over a Bond of %s set to %i and to %i offers %s', async (holder, first, second, both) => {
    const { conflict } = await twoScenes(
      { bond: [holder, 'Bo.md', first] },
      { bond: [holder, 'Bo.md', second] },
    );
    expect(conflict.both?.rating).toBe(both);
  });

  test('settled for the note is told in the log, and left out of the summary', async () => {
    const { scene, edit, text } = await table();
    scene.send({ slight: 'Bo.md' });
    edit('Bo.md', 'slights: 1', 'slights: 5');
    scene.end();
    await settled(scene);
    scene.settle(scene.view().trouble.conflicts[0], 'note');
    await settled(scene);
    expect(text('Log.md')).toContain(
      'takes a Slight.\n> - The note’s own value was kept for [[Bo]]: Slights 1 → 5.',
    );
    expect(text('Log.md')).toContain('no change to anyone’s sheet');
  });

  test('doesn’t arise from rewording a token that the scene has spent: it is one entry, burned', async () => {
    const note = '---\nleverage:\n  - over: "[[Bo]]"\n    secret: Debts\n---\n';
    const { scene, edit, text } = await table({ ...NOTES, 'Cy.md': note });
    await scene.awaited.play(
      ({ notes }) => void (notes.character['Cy.md'].leverage['Bo.md\nDebts'].burned = true),
    );
    edit('Cy.md', 'Debts', 'Old debts');
    await scene.save();
    expect(text('Cy.md')).toBe(note.replace('Debts\n', 'Old debts\n    burned: true\n'));
    scene.undo();
    await settled(scene);
    expect(text('Cy.md')).toBe(note.replace('Debts', 'Old debts'));
  });

  test('doesn’t arise from an edit made while the scene is open', async () => {
    const { scene, core } = await table();
    await core.edits.make(bonding('Ann.md', 'Bo.md', 4));
    expect(scene.view().state.notes[character.id]['Ann.md'].bonds['Bo.md'].rating).toBe(4);
  });
});
