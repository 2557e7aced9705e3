// Runs each benchmark, or those named, in a process of its own, so that none warms up or litters another.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/bundle.mjs';
import { built } from '../harness/build.mjs';

const folder = join(root, 'test/bench');
const all = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.mjs$/.exec(file)?.[1] ?? []);
const named = process.argv.slice(2);
const unknown = named.filter((name) => !all.includes(name));

if (unknown.length) {
  console.error(`No benchmark is named ${unknown.join(' or ')}. There are: ${all.join(', ')}.`);
  process.exit(1);
}

await built();
for (const name of named.length ? named : all) {
  console.log(`\n== ${name} ==`);
  const { status } = spawnSync(process.execPath, [join(folder, `${name}.bench.mjs`)], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
