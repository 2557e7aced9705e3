import { character } from '../../src/games/intrigue/rules/notes';
import { who } from '../../src/engine/log';
import { blankSheet, kind, link, text } from '../../src/engine/note-schema';
import { unwritten } from '../../src/engine/ref';
import { launch, memoryVault } from './memory-vault';

const deed = kind({
  id: 'deed',
  marks: ['deed_by'],
  properties: { deed_by: link(), terms: text() },
  made: { folder: 'Deeds', body: 'Signed.\n' },
});

/** The least of systems, so that these tests are about play and not about any game. */
export const tally = {
  id: 'tally',
  name: 'Tally',
  kinds: [character, deed],
  start: (notes) => ({ notes, round: 1, aim: null }),
  needs: ({ round }) => `Round ${round}`,
  apply(state, command, log) {
    const sheets = state.notes.character;
    if (command.aim) state.aim = command.aim;
    if (command.slight) {
      sheets[command.slight].slights++;
      log.say`${who(command.slight)} takes a Slight.`;
    }
    if (command.bond) {
      const [holder, target, rating] = command.bond;
      sheets[holder].bonds[target] = {
        with: target,
        strained: false,
        ...sheets[holder].bonds[target],
        rating,
      };
      log.say`${who(holder)} has Bond ${rating}.`;
    }
    if (command.npc) sheets[unwritten(command.npc)] = { ...blankSheet(character), stats: { pool: 6 } };
    if (command.deed) {
      state.notes.deed[unwritten('Deed')] = { deed_by: command.deed, terms: 'A week' };
      log.say`${who(unwritten('Deed'))} is signed.`;
    }
    if (command.end) {
      log.say`The round ends.`;
      log.close(`Round ${state.round++}`);
    }
  },
};

export const NOTES = {
  'Ann.md':
    '---\n# the lead\npresence: 4\nbonds:\n  - with: "[[Bo]]"\n    rating: 2 # old friends\n---\nAnn.\n',
  'Bo.md': "---\r\npool: 6\r\nslights: 1\r\nborn: '0412'\r\n---\r\nBo.",
  'Cy.md': 'No properties.\n',
  'Log.md': '# Log\n',
};

export async function table(notes = NOTES) {
  const vault = memoryVault(notes);
  const core = await launch(vault, [tally]);
  const start = () =>
    core.scenes.start(tally, {
      title: 'Supper',
      log: 'Log.md',
      notes: ['Ann.md', 'Bo.md', 'Cy.md'].map((path) => [character, path]),
      setup: {},
    });
  const text = (path) => vault.files.get(path);
  const edit = (path, from, to) => vault.files.set(path, text(path).replace(from, to));
  const slights = (...paths) => paths.map((path) => Number(/slights: (\d+)/.exec(text(path))?.[1] ?? 0));
  return { vault, core, start, text, edit, slights, scene: await start() };
}

/** Ends the round as the pane does, and waits for its save. */
export async function endRound(scene) {
  scene.send({ end: true });
  await settled(scene);
}

export async function settled(scene) {
  while (scene.view().saving) await new Promise((resolve) => setImmediate(resolve));
  await scene.journal.flush().catch(() => {});
}

/** An edit outside a scene that gives each of these a Slight. */
export const slighting = (...paths) => ({
  title: 'Slight',
  notes: paths.map((path) => [character, path]),
  change(sheet, log) {
    for (const path of paths) {
      sheet(character, path).slights++;
      log.say`${who(path)} takes a Slight.`;
    }
  },
});

export const bonding = (holder, target, rating) => ({
  title: 'Bond',
  notes: [[character, holder]],
  change: (sheet) =>
    void (sheet(character, holder).bonds[target] = { with: target, rating, strained: false }),
});

/** Fails every write of one note. Gives the way to stop. */
export function failing(vault, note, when = 'before') {
  vault.hooks[when] = (path) => {
    if (path === note) throw new Error('Disk full.');
  };
  return () => void (vault.hooks[when] = () => {});
}
