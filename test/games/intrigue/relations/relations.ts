import { createDesk } from '../../../../src/play/desk';
import { character } from '../../../../src/games/intrigue/rules/notes';
import { memoryVault, rename } from '../../../play/memory-vault';

/** A note with these Bonds, by name and rating, and any other properties. */
export const bonded = (bonds, more = '') =>
  `---\n${more}bonds:\n${Object.entries(bonds)
    .map(([name, rating]) => `  - with: "[[${name}]]"\n    rating: ${rating}\n`)
    .join('')}---\n`;

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** The index over a vault in memory, which hears of each change as it would from Obsidian. */
export async function openDesk(files, stored = {}) {
  const vault = memoryVault(files);
  const reads = [];
  const read = (path) => (reads.push(path), vault.read(path));
  const store = (data) => Object.assign(stored, structuredClone(data));
  const sources = { systems: [], otherKinds: [character], stored, store, pause: async () => {} };
  const desk = createDesk({ ...sources, vault: { ...vault, read } });
  await desk.open(['Templates']);
  await settled();
  const select = (query?) => desk.relations.select({ near: 'Overview.md', ...query });
  return {
    desk,
    vault,
    reads,
    stored,
    restart: () => openDesk(Object.fromEntries(vault.files), stored),
    select,
    rows: (query?) =>
      select(query).ties.map((tie) => `${tie.holder} ${tie.target} ${tie.secret || tie.rating}`),
    write(path, text) {
      const isNew = !vault.exists(path);
      vault.files.set(path, text);
      if (isNew) desk.created(path);
      desk.indexed(path, text);
      return settled();
    },
    remove(path) {
      vault.files.delete(path);
      desk.deleted(path);
      return settled();
    },
    move(from, to) {
      rename(vault, desk, from, to);
      return settled();
    },
  };
}
