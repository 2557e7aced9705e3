// Serves the plugin in a simulated Obsidian, on a copy of a vault.
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readFolder, serveVault } from '../test/harness/server.mjs';
import { root } from './bundle.mjs';

const USAGE = 'Usage: npm start -- [--vault DIR] [--port N]';
const DEFAULT_PORT = 5173;

async function start() {
  const { values } = parseArgs({ options: { vault: { type: 'string' }, port: { type: 'string' } } });
  const folder = values.vault
    ? resolve(process.env.INIT_CWD ?? '.', values.vault)
    : join(root, 'example-vault');
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  if (values.port && !/^\d+$/.test(values.port))
    throw new Error(`The port must be a number, not "${values.port}".`);
  const files = await readFolder(folder);
  const serve = (port) =>
    serveVault(files, { port, name: basename(folder), startNote: 'Start here.md', justEnabled: true });
  const { url } = await serve(Number(values.port ?? DEFAULT_PORT)).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (values.port) throw new Error(`Port ${values.port} is in use.`);
    return serve(0);
  });
  console.log(`Intrigue is running in a simulated Obsidian at ${url}`);
  console.log(`It works on a copy: ${folder} is never changed. Press Ctrl+C to stop.`);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());

await start().catch((error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
