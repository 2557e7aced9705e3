import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import esbuild from 'esbuild';
import { bundle, root } from '../../scripts/bundle.mjs';
import { safeGrayMatter } from '../../scripts/safe-gray-matter.mjs';
import { built } from '../harness/build.mjs';
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { median, report } from './measure.mjs';

const BUDGET = 900_000;
const PAGES = 11;
const LARGEST_PARTS = 12;

/** The three parsers that any such plugin needs, with mathjs trimmed to its parser and not yet instantiated. */
const PARSERS = `
  import { create, parseDependencies } from 'mathjs/number';
  export { default as matter } from 'gray-matter';
  export { parse, parseDocument } from 'yaml';
  export const parser = () => create({ parseDependencies }).parse;
`;

async function parsersAlone() {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: PARSERS, resolveDir: root },
    bundle: true,
    minify: true,
    format: 'cjs',
    target: 'es2022',
    write: false,
    plugins: [safeGrayMatter],
  });
  return outputFiles[0].text;
}

function largestParts({ outputs }) {
  const [, { inputs }] = Object.entries(outputs).find(([path]) => path.endsWith('.js'));
  const sizes = new Map();
  for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
    const part =
      /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ??
      path.split('/').slice(0, -1).slice(0, 3).join('/');
    sizes.set(part, (sizes.get(part) ?? 0) + bytesInOutput);
  }
  return [...sizes].sort(([, a], [, b]) => b - a).slice(0, LARGEST_PARTS);
}

/** Each page has a context of its own and an empty plugin, so no compiled code is cached. */
async function loadTime(source) {
  const main = 'module.exports = class extends require("obsidian").Plugin {};';
  const vault = await openVault(
    {},
    { plugin: { manifest: { id: 'empty', name: 'Empty' }, main, styles: '' } },
  );
  const time = await vault.page.evaluate((source) => {
    const start = performance.now();
    window.host.evaluate(source, 'measured');
    return performance.now() - start;
  }, source);
  await vault.close();
  return time;
}

const folder = join(await built(), 'plugin');
const { metafile } = await bundle(folder);
const [ours, parsers] = [await readFile(join(folder, 'main.js'), 'utf8'), await parsersAlone()];
const bytes = (name, value, atMost) => ({ name, value, unit: 'bytes', atMost });
report('Size', [
  bytes('main.js', Buffer.byteLength(ours), BUDGET),
  bytes('gray-matter, yaml and mathjs alone', Buffer.byteLength(parsers)),
]);
report(
  'Largest parts, before the last minifying pass',
  largestParts(metafile).map(([part, size]) => bytes(part, size)),
);

const times = { ours: [], parsers: [] };
for (let page = 0; page < PAGES; page++) {
  times.ours.push(await loadTime(ours));
  times.parsers.push(await loadTime(parsers));
}
await closeBrowser();
report(`Compile and evaluate, median of ${PAGES} fresh pages`, [
  { name: 'main.js', value: median(times.ours), unit: 'ms' },
  { name: 'gray-matter, yaml and mathjs alone', value: median(times.parsers), unit: 'ms' },
  { name: 'Ratio', value: median(times.ours) / median(times.parsers), unit: 'times', atMost: 2.2 },
]);
