import { expect } from 'vitest';
import { isJournal, launch, memoryVault, notesOnly } from './memory-vault';

const withoutIds = (notes) =>
  Object.fromEntries(
    Object.entries(notes).map(([path, text]) => [path, text.replace(/\^intrigue-\S+/g, '^id')]),
  );

/**
 * Fails the vault before and after every write of a save, edits the notes by hand in the gap and restarts.
 * `prepare(core)` resolves to a session with unsaved changes; `last(session)` makes the step that saves them.
 */
export async function survivesEveryFault({ system, notes, prepare, last }) {
  const scribble = (vault) => {
    for (const path of Object.keys(notes)) {
      vault.files.set(path, vault.files.get(path).replace(/^---(\r?\n)/, '---$1mood: wary$1'));
    }
  };

  async function run(when, failing) {
    const vault = memoryVault(notes);
    const running = await prepare(await launch(vault, [system]));
    await running.journal.flush();
    let writes = 0;
    let dead = false;
    const crash = () => {
      if ((dead ||= writes++ === failing)) throw new Error('Power cut.');
    };
    vault.hooks[when] = crash;
    if (when === 'after') vault.hooks.before = () => dead && crash();
    const steps = running.history().done.length;
    last(running);
    while (running.view().saving) await new Promise((resolve) => setImmediate(resolve));
    Object.assign(vault.hooks, { before() {}, after() {} });
    scribble(vault);

    const recover = async () => {
      const before = notesOnly(vault);
      const [resumed] = (await launch(vault, [system])).scenes.all();
      expect(notesOnly(vault), 'nothing is written unasked').toEqual(before);
      // A step that never reached the journal is the GM's to make again.
      if (resumed.history().done.length === steps) last(resumed);
      await resumed.save();
      expect(resumed.view().waiting.changes).toEqual([]);
      return notesOnly(vault);
    };
    const once = await recover();
    expect(await recover(), 'recovering twice').toEqual(once);
    expect([...vault.files.keys()].filter(isJournal)).toHaveLength(1);
    return { notes: withoutIds(once), writes };
  }

  const clean = await run('before', -1);
  expect(clean.writes).toBeGreaterThan(3);
  for (let failing = 0; failing < clean.writes; failing++) {
    for (const when of ['before', 'after']) {
      expect((await run(when, failing)).notes, `failing ${when} write ${failing}`).toEqual(clean.notes);
    }
  }
}
