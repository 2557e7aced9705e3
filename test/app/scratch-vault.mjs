import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { built } from '../harness/build.mjs';

/** Holds an id that no other vault has. */
export const MARK = '.obsidian/intrigue-scratch.json';
export const PLUGIN = '.obsidian/plugins/intrigue';

/** The mark of a folder that `makeScratchVault` made. Any other is refused. */
export function markOf(folder) {
  if (!existsSync(join(folder, MARK)))
    throw new Error(
      `${folder} isn't a scratch vault made by this command. Make one in a new or empty folder.`,
    );
  return readFileSync(join(folder, MARK), 'utf8');
}

/** Makes an empty vault with today's build switched on, or renews the build in one that it made before. */
export async function makeScratchVault(folder) {
  const save = (path, value) => writeFileSync(join(folder, path), JSON.stringify(value));
  if (existsSync(folder) && readdirSync(folder).length) markOf(folder);
  else {
    mkdirSync(join(folder, '.obsidian'), { recursive: true });
    save(MARK, { id: randomUUID() });
    save('.obsidian/community-plugins.json', ['intrigue']);
    // A rename would otherwise stop to ask.
    save('.obsidian/app.json', { alwaysUpdateLinks: true });
  }
  cpSync(join(await built(), 'plugin'), join(folder, PLUGIN), { recursive: true });
}
