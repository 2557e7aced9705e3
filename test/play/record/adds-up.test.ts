import { expect, test } from 'vitest';
import { seededDice } from '../../../src/dice/random';
import { nameOf } from '../../../src/engine/ref';
import { isBug } from '../../../src/play/failure';
import { character } from '../../../src/games/intrigue/rules/notes';
import { amountsOf, changesAt } from '../../../src/play/record/timeline';
import { isJournal, launch, rename } from '../memory-vault';
import { bonding, settled, tally } from '../tally';
import { inSession, rewrite } from './campaign';

const SEEDS = 30;

async function play(seed) {
  const die = seededDice(seed);
  const pick = (items) => items[die(items.length) - 1];
  const world = await inSession();
  const { vault } = world;
  const stored = {};
  const people = ['Ann.md', 'Bo.md', 'Cy.md'];
  const scene = () => world.core.scenes.all().find(({ isEdit }) => !isEdit);
  const pair = (first = die(3)) => [people[first % 3], people[(first + die(2)) % 3], die(6) - 1];
  const mend = () => (vault.hooks.before = vault.hooks.after = () => {});
  let names = 0;

  async function restart() {
    mend();
    for (const open of world.core.scenes.all()) if (open.journal.path()) await open.journal.flush();
    world.core.close();
    world.core = await launch(vault, [tally], stored);
  }

  function renameSomeone() {
    const at = die(3) - 1;
    const [from, to] = [people[at], `Name ${names++}.md`];
    rename(vault, world.core, from, (people[at] = to));
    for (const path of [...vault.files.keys()].filter((each) => !isJournal(each)))
      rewrite(world, path, (text) => text.replaceAll(`[[${nameOf(from)}]]`, `[[${nameOf(to)}]]`));
  }

  function failWrites() {
    let [skipped, left] = [die(6) - 1, die(3)];
    vault.hooks[pick(['before', 'after'])] = () => {
      if (skipped-- <= 0 && left-- > 0) throw new Error('Disk full.');
    };
  }

  async function rest() {
    for (const open of world.core.scenes.all()) {
      await settled(open);
      for (let conflict; (conflict = open.view().trouble?.conflicts?.[0]); await settled(open))
        open.settle(conflict, pick(['note', 'scene']));
    }
    await world.core.settled();
  }

  const step = () => scene().send({ bond: pair() });
  const endRound = () => scene().send({ end: true });
  const edit = () => world.core.edits.make(bonding(...pair()));
  const undo = () => scene().undo(die(2) === 1);
  const moves = [
    ...[step, step, step, endRound, endRound, edit, edit, undo, undo, failWrites, renameSomeone, restart],
    () => scene().redo(die(2) === 1),
    () => scene().save(),
    () => world.core.edits.turnBack(pick(['undo', 'redo'])),
    () => world.core.startSession(`Session ${names++}, again.md`),
  ];
  for (let left = 40; left; left--) {
    try {
      await pick(moves)();
    } catch (error) {
      if (isBug(error)) throw error;
    }
    await rest();
  }
  mend();
  for (const open of world.core.scenes.all().reverse()) {
    open.saveSoon();
    await rest();
  }
  await restart();
  return { core: world.core, people };
}

test('a Bond’s lines add up to its rating after undos, renames, failed writes and restarts', async () => {
  let lines = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { core, people } = await play(seed);
    const { kinds } = core.record;
    for (const holder of people) {
      const timeline = await core.record.timeline(holder);
      for (const other of people) {
        const changes = changesAt(kinds, timeline, holder, { property: 'bonds', key: other });
        const amounts = changes.map((change) => amountsOf(kinds, change) ?? [0, 0]);
        const start = holder === people[0] && other === people[1] ? 2 : 0;
        const sum = amounts.reduce((total, [before, after]) => total + after - before, start);
        expect(sum, `seed ${seed}`).toBe(
          core.noteIndex.note(character, holder).sheet.bonds[other]?.rating ?? 0,
        );
        expect(
          changes.filter(({ id }) => !id),
          `seed ${seed}: nothing was changed by hand`,
        ).toEqual([]);
        lines += changes.length;
      }
    }
  }
  expect(lines).toBeGreaterThan(4 * SEEDS);
}, 60_000);
