import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/dice/random';
import { newNote } from '../../../../src/notes/sheet/edit-sheet';
import { character } from '../../../../src/games/intrigue/rules/notes';
import { system } from '../../../../src/games/intrigue/rules/system';
import { nameOf } from '../../../../src/engine/ref';
import { PEOPLE, randomCommand, randomOpening } from '../rules/random-play';
import { survivesEveryFault } from '../../../play/faults';
import { playAtRandom } from '../../../play/random-play';

function table(seed) {
  const { notes: sheets, setup } = randomOpening(seededDice(seed));
  const context = { names: {}, linkText: nameOf, resolve: (name) => `${name}.md` };
  const written = PEOPLE.map((path) => [
    path,
    newNote(character, sheets.character[path], 'Words.\n', context),
  ]);
  const plan = { title: 'Court', log: 'Log.md', notes: PEOPLE.map((path) => [character, path]), setup };
  return {
    system,
    notes: { ...Object.fromEntries(written), 'Log.md': '# Log\n' },
    start: (core) => core.scenes.start(system, plan),
  };
}

test.each([1, 2, 3])(
  'random play saves, resumes and undoes to the byte (table %i)',
  { timeout: 120_000 },
  async (seed) => {
    const played = await playAtRandom({
      ...table(seed),
      propose: randomCommand,
      check() {},
      seeds: 2,
      steps: 120,
    });
    expect(played).toEqual(expect.arrayContaining(['confirm', 'buy', 'endRound']));
  },
);

test('a round’s save survives a failure at any write', { timeout: 120_000 }, () => {
  const { start, ...rest } = table(4);
  return survivesEveryFault({
    ...rest,
    async prepare(core) {
      const scene = await start(core);
      scene.send({ type: 'addLeverage', who: 'Ann.md', over: 'Cy.md', secret: 'A forgery' });
      scene.send({ type: 'addTrauma', who: 'Cy.md', trauma: 'Shamebound' });
      scene.send({ type: 'setSlights', who: 'Bea.md', slights: 1 });
      return scene;
    },
    last: (scene) => scene.send({ type: 'endRound' }),
  });
});
