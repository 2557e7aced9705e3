import { expect } from 'vitest';
import { seededDice } from '../../src/dice/random';
import { RuleError } from '../../src/engine/system';
import { refsOf } from '../../src/play/save/facts';
import { launch, memoryVault, notesOnly } from './memory-vault';
import { settled } from './tally';

/** Every line that stands is read back as the change that it was written for, and they leave no gap. */
async function checkRecord(vault, scene, system) {
  const { record } = await launch(vault, [system]);
  const { entered, saved } = scene.history();
  const named = (changes) => changes.map(({ id, ref, property }) => [id, ref, property]);
  for (const ref of new Set(refsOf(saved))) {
    const own = (changes) => named(changes.filter((change) => change.ref === ref));
    expect(own(await record.timeline(ref))).toEqual(own(entered));
  }
}

/**
 * Sends `propose(state, die)` to a real scene again and again, and calls `check(now, before)` after each.
 * The scene must then resume as it stands, and undo back to its notes, all but `Log.md`, byte for byte.
 */
export async function playAtRandom({ system, notes, start, propose, check, seeds, steps }) {
  const accepted = new Set();
  for (let seed = 1; seed <= seeds; seed++) {
    const die = seededDice(seed);
    const vault = memoryVault(notes);
    const scene = await start(await launch(vault, [system]));
    const now = () => scene.view().state;
    const first = now();
    for (let step = 0; step < steps; step++) {
      const before = now();
      const command = propose(before, die);
      if (!command) break;
      try {
        scene.send(command);
        accepted.add(command.type);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        expect(now()).toBe(before);
      }
      check(now(), before);
      await settled(scene);
      expect(scene.view().trouble, `seed ${seed}`).toBeUndefined();
    }
    expect((await launch(vault, [system])).scenes.all()[0].view().state).toEqual(now());
    await scene.save();
    await checkRecord(vault, scene, system);
    while (scene.history().done.length) scene.undo();
    await scene.save();
    expect(scene.history().entered, `seed ${seed}`).toEqual([]);
    await checkRecord(vault, scene, system);
    expect(now(), `seed ${seed}`).toEqual(first);
    expect({ ...notesOnly(vault), 'Log.md': notes['Log.md'] }, `seed ${seed}`).toEqual(notes);
  }
  return [...accepted].sort();
}
