import { expect, test } from 'vitest';
import { character } from '../../../src/games/intrigue/rules/notes';
import { survivesEveryFault } from '../faults';
import { endRound, failing, NOTES, settled, table, tally } from '../tally';

test('a save that fails at any write loses nothing and applies nothing twice', () =>
  survivesEveryFault({
    system: tally,
    notes: { ...NOTES, 'Cy.md': '---\npool: 3\n---\n' },
    async prepare(core) {
      const notes = ['Ann.md', 'Bo.md', 'Cy.md'].map((path) => [character, path]);
      const scene = await core.scenes.start(tally, { title: 'Supper', log: 'Log.md', notes, setup: {} });
      for (const [, slight] of notes) scene.send({ slight });
      scene.send({ bond: ['Ann.md', 'Bo.md', 0] });
      scene.send({ deed: 'Ann.md' });
      return scene;
    },
    last: (scene) => scene.send({ end: true }),
  }));

test('a fact edited by hand between two writes is asked about, not overwritten', async () => {
  const { scene, vault, text, edit } = await table();
  for (const slight of ['Ann.md', 'Bo.md']) scene.send({ slight });
  vault.hooks.after = (path) => path === 'Ann.md' && edit('Bo.md', 'slights: 1', 'slights: 7');
  await endRound(scene);
  expect(text('Bo.md')).toContain('slights: 7');
  expect(scene.view().trouble.conflicts).toMatchObject([{ ref: 'Bo.md', inNote: 7, after: 2 }]);
});

test('a write that fails is named, and saving again finishes the job', async () => {
  const { scene, vault, text } = await table();
  for (const slight of ['Ann.md', 'Bo.md', 'Cy.md']) scene.send({ slight });
  const mend = failing(vault, 'Bo.md');
  await endRound(scene);
  expect(scene.view().trouble.message).toBe('Bo.md: Disk full.');

  mend();
  scene.saveSoon();
  await settled(scene);
  expect(scene.view()).toMatchObject({ trouble: undefined, waiting: { changes: [] } });
  expect([text('Bo.md'), text('Cy.md')].map((note) => /slights: (\d)/.exec(note)[1])).toEqual(['2', '1']);
});
