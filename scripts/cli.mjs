#!/usr/bin/env node
import { cpSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const USAGE = `Usage:
  obsidian-intrigue install <vault>    put the plugin in a vault, keeping its settings
  obsidian-intrigue example <folder>   make the example vault, with the plugin in it`;

const root = fileURLToPath(new URL('..', import.meta.url));
const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function copyPlugin(vault) {
  const folder = join(vault, '.obsidian', 'plugins', 'intrigue');
  mkdirSync(folder, { recursive: true });
  for (const file of ['main.js', 'styles.css', 'manifest.json']) {
    cpSync(join(root, 'dist', file), join(folder, file));
  }
}

function install(vault) {
  if (!isFolder(vault)) throw new Error(`There is no folder ${vault}.`);
  if (!isFolder(join(vault, '.obsidian'))) {
    throw new Error(
      `${vault} isn't a vault: it has no .obsidian folder. Open it in Obsidian once, then try again.`,
    );
  }
  copyPlugin(vault);
  return `Installed Intrigue in ${vault}.\nRestart Obsidian, then switch it on under Settings, Community plugins.`;
}

function example(folder) {
  if (existsSync(folder) && (!isFolder(folder) || readdirSync(folder).length)) {
    throw new Error(`${folder} isn't an empty folder. Name a new or empty one.`);
  }
  cpSync(join(root, 'example-vault'), folder, { recursive: true });
  copyPlugin(folder);
  writeFileSync(join(folder, '.obsidian', 'community-plugins.json'), '["intrigue"]\n');
  return `Made the example vault in ${folder}.\nOpen that folder as a vault in Obsidian, and read "Start here".`;
}

function run([name, path, ...extra]) {
  if (['--help', '-h', 'help'].includes(name)) return USAGE;
  const command = new Map(Object.entries({ install, example })).get(name);
  if (!command || !path || path.startsWith('-') || extra.length) throw new Error(USAGE);
  if (!existsSync(join(root, 'dist', 'main.js')))
    throw new Error('The plugin isn’t built. Run: npm run build');
  // `npm run` moves to the package's folder, but a relative path is meant from where it was typed.
  const from = process.env.npm_lifecycle_event === 'deploy' ? process.env.INIT_CWD : undefined;
  return command(resolve(from ?? '.', path));
}

try {
  console.log(run(process.argv.slice(2)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
