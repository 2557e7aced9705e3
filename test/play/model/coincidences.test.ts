// Two things at once, each of which is harmless alone.
import { expect, test } from 'vitest';
import { create, isJournal, launch, remove, rename } from '../memory-vault';
import { bonding, endRound, failing, NOTES, settled, slighting, table, tally } from '../tally';

const STRANGER = '---\npool: 2\nslights: 1\n---\n';

function swap(vault, core, one, other) {
  rename(vault, core, one, 'Swap.md');
  rename(vault, core, other, one);
  rename(vault, core, 'Swap.md', other);
}

/** Has something happen once, after the plugin has asked to write a note and before the write is made. */
function duringWrite(vault, note, happen) {
  const { process } = vault;
  vault.process = async (path, change) => {
    if (path !== note) return process(path, change);
    vault.process = process;
    return process((await happen()) ?? path, change);
  };
}

test('an edit that reached every note hasn’t failed, though its journal’s last line did', async () => {
  const { core, vault, slights } = await table();
  const { append } = vault;
  vault.append = (path, text) =>
    isJournal(path) && text.includes('"saved"')
      ? Promise.reject(new Error('Disk full.'))
      : append(path, text);
  await core.edits.make(slighting('Ann.md', 'Bo.md'));
  expect(slights('Ann.md', 'Bo.md')).toEqual([1, 2]);
});

test('an edit is refused if the other side of its Bond swaps names before its turn', async () => {
  const { core, vault, text } = await table();
  const made = core.edits.make(bonding('Cy.md', 'Bo.md', 2));
  swap(vault, core, 'Ann.md', 'Bo.md');
  await expect(made).rejects.toThrow('Bo.md was renamed or deleted just now');
  expect(text('Cy.md')).toBe(NOTES['Cy.md']);
});

test('an edit is refused if a stranger takes its note’s place before its turn', async () => {
  const { core, vault, text } = await table();
  const made = core.edits.make(slighting('Bo.md'));
  remove(vault, core, 'Bo.md');
  create(vault, core, 'Bo.md', STRANGER);
  await expect(made).rejects.toThrow('Bo.md was renamed or deleted just now');
  expect(text('Bo.md')).toBe(STRANGER);
});

test('a Bond is written though its other side is renamed during the write', async () => {
  const { scene, core, vault, text } = await table();
  scene.send({ bond: ['Ann.md', 'Bo.md', 4] });
  duringWrite(vault, 'Ann.md', () => rename(vault, core, 'Bo.md', 'Beau.md'));
  await endRound(scene);
  expect(text('Ann.md')).toContain('rating: 4');
});

test('a write that landed is not made again, though it failed and its note was renamed', async () => {
  const { core, vault, slights } = await table();
  failing(vault, 'Beau.md', 'after');
  duringWrite(vault, 'Bo.md', () => (rename(vault, core, 'Bo.md', 'Beau.md'), 'Beau.md'));
  await core.edits.make(slighting('Bo.md'));
  expect(slights('Beau.md')).toEqual([2]);
});

test('keeping both changes counts what the scene did while the conflict was shown', async () => {
  const { scene, edit, slights } = await table();
  scene.send({ slight: 'Bo.md' });
  edit('Bo.md', 'slights: 1', 'slights: 5');
  await endRound(scene);
  scene.send({ slight: 'Bo.md' });
  scene.settle(scene.view().trouble.conflicts[0], 'both');
  await settled(scene);
  expect(slights('Bo.md')).toEqual([7]);
});

test.each([false, true])(
  'someone deleted doesn’t follow a stranger who took their path and was renamed (restarted: %s)',
  async (restart) => {
    const { scene, core, vault, text } = await table();
    scene.send({ slight: 'Bo.md' });
    remove(vault, core, 'Bo.md');
    await settled(scene);
    if (restart) vault.files.set('Bo.md', STRANGER);
    else create(vault, core, 'Bo.md', STRANGER);
    const now = restart ? await launch(vault, [tally]) : core;
    rename(vault, now, 'Bo.md', 'Di.md');
    await endRound(now.scenes.all()[0]);
    expect(text('Di.md')).toBe(STRANGER);
  },
);

test('leaving a note out while another save is writing it loses nobody’s change', async () => {
  const { scene, core, vault, slights } = await table();
  for (const slight of ['Bo.md', 'Cy.md']) scene.send({ slight });
  const mend = failing(vault, 'Bo.md');
  await endRound(scene);
  mend();
  duringWrite(vault, 'Bo.md', () => scene.leaveOut('Bo.md'));
  await core.edits.make(slighting('Bo.md'));
  await settled(scene);
  expect(slights('Bo.md', 'Cy.md')).toEqual([3, 1]);
});

test('someone deleted takes nothing from a stranger who is renamed while being read', async () => {
  const { scene, core, vault } = await table();
  remove(vault, core, 'Bo.md');
  const { read } = vault;
  vault.read = async (path) => {
    const text = await read(path);
    if (path === 'Bo.md' && vault.exists(path)) rename(vault, core, 'Bo.md', 'Di.md');
    return text;
  };
  create(vault, core, 'Bo.md', STRANGER);
  await scene.save();
  expect(scene.view().state.notes.character['Bo.md'].stats.pool).toBe(6);
});
