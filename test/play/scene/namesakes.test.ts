import { describe, expect, test } from 'vitest';
import { unwritten } from '../../../src/engine/ref';
import { character } from '../../../src/games/intrigue/rules/notes';
import { create, launch, remove, rename } from '../memory-vault';
import { endRound, NOTES, settled, table, tally } from '../tally';

const TWIN = NOTES['Bo.md'].replace('Bo.', 'Someone else.');

describe.each(['renamed', 'made'])('a note that is %s where a deleted person’s was', (how) => {
  async function replaced() {
    const at = await table({ ...NOTES, 'Cook.md': TWIN });
    const { scene, core, vault } = at;
    scene.send({ bond: ['Ann.md', 'Bo.md', 4] });
    scene.send({ slight: 'Bo.md' });
    remove(vault, core, 'Bo.md');
    await core.settled();
    if (how === 'made') create(vault, core, 'Bo.md', TWIN);
    else rename(vault, core, 'Cook.md', 'Bo.md');
    await endRound(scene);
    await core.settled();
    return { ...at, ann: () => core.noteIndex.note(character, 'Ann.md') };
  }

  test('gets neither their changes nor the Bonds with them', async () => {
    const { scene, text, ann } = await replaced();
    expect(scene.view().trouble).toMatchObject({ type: 'failure', ref: 'Bo (deleted).md' });
    expect(Object.keys(ann().sheet.bonds)).toEqual([unwritten('Bo')]);
    expect(ann().doubts).toMatchObject([{ written: 'Bo.md' }]);
    scene.leaveOut('Bo (deleted).md');
    await settled(scene);
    expect([text('Ann.md'), text('Bo.md')]).toEqual([
      NOTES['Ann.md'].replace('rating: 2', 'rating: 4'),
      TWIN,
    ]);
  });

  test('gets both once the GM says that it is them', async () => {
    const { scene, core, slights, ann } = await replaced();
    scene.relocate('Bo (deleted).md', 'Bo.md');
    await settled(scene);
    await core.settled();
    core.reindex('Ann.md');
    expect([slights('Bo.md'), ann().sheet.bonds['Bo.md'].rating]).toEqual([[2], 4]);
  });
});

test.each(['Bo.md', 'Log.md'])(
  '%s is itself again with the same text, even after a restart',
  async (path) => {
    const { scene, core, vault, text, slights } = await table();
    scene.send({ slight: 'Bo.md' });
    await endRound(scene);
    const trashed = text(path);
    remove(vault, core, path);
    await settled(scene);
    vault.files.set(path, trashed);
    const [resumed] = (await launch(vault, [tally])).scenes.all();
    resumed.send({ slight: 'Bo.md' });
    await endRound(resumed);
    expect([slights('Bo.md'), text('Log.md')]).toEqual([[3], expect.stringContaining('Round 2')]);
  },
);

test('a new note with a deleted log’s name is asked about', async () => {
  const { scene, core, vault, text } = await table();
  await endRound(scene);
  remove(vault, core, 'Log.md');
  create(vault, core, 'Log.md', 'Shopping\n');
  await endRound(scene);
  expect([text('Log.md'), scene.view().trouble.ref]).toEqual(['Shopping\n', 'Log (deleted).md']);
  scene.logIn('Log.md');
  await settled(scene);
  expect(text('Log.md')).toContain('Round 2');
});

test.each([
  ['rewritten by Obsidian', ['[[Cy]] 2', '[[Bo]] 3'], { 'Cy.md': 2, 'Bo.md': 3 }],
  ['put in another order by hand', ['[[Cy]] 3', '[[Bo]] 2'], { 'Cy.md': 2, 'Bo.md': 3 }],
])('two Bonds outlast a swap of names that the cache is late for, %s', async (_, after, ratings) => {
  const ann = (bonds) => `---\nbonds: ${JSON.stringify(bonds)}\n---\n`;
  const { scene, core, vault } = await table({ ...NOTES, 'Ann.md': ann(['[[Bo]] 2', '[[Cy]] 3']) });
  const ratingsOn = ({ bonds }) =>
    Object.fromEntries(Object.keys(bonds).map((ref) => [ref, bonds[ref].rating]));
  rename(vault, core, 'Bo.md', 'Swap.md');
  rename(vault, core, 'Cy.md', 'Bo.md');
  rename(vault, core, 'Swap.md', 'Cy.md');
  vault.files.set('Ann.md', ann(after));
  await scene.save();
  expect(ratingsOn(scene.view().state.notes.character['Ann.md'])).toEqual(ratings);
  core.indexed('Ann.md', ann(after));
  await core.settled();
  expect(ratingsOn(core.noteIndex.note(character, 'Ann.md').sheet)).toEqual(ratings);
});
