// `npm run test:app`: makes a scratch vault, or runs the checks in the Obsidian that has it open.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startVitest } from 'vitest/node';
import { root } from '../../scripts/bundle.mjs';
import { attach } from './attach.mjs';
import { makeScratchVault } from './scratch-vault.mjs';

const USAGE = `Usage:
  npm run test:app -- <folder>              make a scratch vault in a new or empty folder
  npm run test:app -- <folder> --port <n>   run the checks in the Obsidian that has it open
    --wait <seconds>   for an Obsidian that is still starting
    --only <words>     just the checks with these words in their names`;

async function check(app, { wait, only }) {
  await (await attach({ ...app, patience: wait * 1000 })).detach();
  await makeScratchVault(app.folder);
  const options = { root, run: true, project: 'browser', reporters: 'verbose', provide: { app } };
  const vitest = await startVitest('test', ['test/app/checks'], { ...options, testNamePattern: only });
  const passed = vitest.state.getTestModules().flatMap(({ children }) => [...children.allTests('passed')]);
  if (!passed.length) throw new Error('No check passed.');
}

async function run() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: 'string' }, wait: { type: 'string', default: '0' }, only: { type: 'string' } },
  });
  const { port, wait } = values;
  if (positionals.length !== 1 || ![port ?? 0, wait].every((text) => /^\d+$/.test(text)))
    throw new Error(USAGE);
  // `npm run` moves to the package's folder, but a relative path is meant from where it was typed.
  const folder = resolve(process.env.INIT_CWD ?? '.', positionals[0]);
  if (port) return check({ folder, port }, values);
  await makeScratchVault(folder);
  console.log(`The scratch vault is ready in ${folder}.
Start Obsidian with --remote-debugging-port=9222, open that folder as a vault and trust its plugin.
Then run this again with --port 9222.`);
}

try {
  await run();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
