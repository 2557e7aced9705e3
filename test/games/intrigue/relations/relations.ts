import { createCore } from '../../../../src/play/core';
import { character } from '../../../../src/games/intrigue/rules/notes';
import { memoryVault, rename } from '../../../play/memory-vault';
import { INTRIGUE } from '../services';
import { createRelations } from '../../../../src/games/intrigue/relations/relations';

/** A note with these Bonds, by name and rating, and any other properties. */
export const bonded = (bonds, more = '') =>
  `---\n${more}bonds:\n${Object.entries(bonds)
    .map(([name, rating]) => `  - with: "[[${name}]]"\n    rating: ${rating}\n`)
    .join('')}---\n`;

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** The index over a vault in memory, which hears of each change as it would from Obsidian. */
export async function openCore(files, stored = {}) {
  const vault = memoryVault(files);
  const reads = [];
  const read = (path) => (reads.push(path), vault.read(path));
  const store = (data) => Object.assign(stored, structuredClone(data));
  const sources = {
    systems: [],
    ...INTRIGUE,
    otherKinds: [character, ...INTRIGUE.otherKinds],
    stored,
    store,
    pause: async () => {},
  };
  const core = createCore({ ...sources, vault: { ...vault, read } });
  await core.open(['Templates']);
  await settled();
  const select = (query?) => core.service(createRelations).select({ near: 'Overview.md', ...query });
  return {
    core,
    vault,
    reads,
    stored,
    restart: () => openCore(Object.fromEntries(vault.files), stored),
    select,
    rows: (query?) =>
      select(query).ties.map((tie) => `${tie.holder} ${tie.target} ${tie.secret || tie.rating}`),
    write(path, text) {
      const isNew = !vault.exists(path);
      vault.files.set(path, text);
      if (isNew) core.created(path);
      core.indexed(path, text);
      return settled();
    },
    remove(path) {
      vault.files.delete(path);
      core.deleted(path);
      return settled();
    },
    move(from, to) {
      rename(vault, core, from, to);
      return settled();
    },
  };
}
