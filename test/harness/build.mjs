import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import esbuild from 'esbuild';
import { bundle, root } from '../../scripts/bundle.mjs';

/** Writes the plugin to `plugin/` in the folder, and the simulated Obsidian to `host/`. */
export async function buildInto(folder) {
  await Promise.all([
    bundle(join(folder, 'plugin')),
    esbuild.build({
      absWorkingDir: root,
      entryPoints: { host: 'test/host/main.mjs', theme: 'test/host/styles/index.css' },
      outdir: join(folder, 'host'),
      bundle: true,
      minifyWhitespace: true,
      target: 'es2022',
      // The mocks bring an older CodeMirror, and two copies don't mix.
      alias: { '@codemirror/state': '@codemirror/state', '@codemirror/view': '@codemirror/view' },
      logLevel: 'warning',
    }),
  ]);
}

/** The folder with this run's build. It is made once, and worker processes inherit it. */
export const built = once(async () => {
  if (process.env.INTRIGUE_BUILD) return process.env.INTRIGUE_BUILD;
  const folder = await mkdtemp(join(tmpdir(), 'intrigue-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await buildInto(folder);
  process.env.INTRIGUE_BUILD = folder;
  return folder;
});

function once(make) {
  let made;
  return () => (made ??= make());
}
