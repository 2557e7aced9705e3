// The parts of our libraries that the plugin never runs, cut as they are loaded.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Fails the build when a library's update moves what a cut relies on. */
function swap(pattern, replacement) {
  return (source) => {
    const changed = source.replace(pattern, replacement);
    if (changed === source) throw new Error(`Nothing matches ${pattern}.`);
    return changed;
  };
}

/** Makes exported variables constants, and empties their setters. */
const pin = (names) => (source) =>
  swap(
    new RegExp(`export let(?= ${names})`, 'g'),
    'export const',
  )(source).replace(new RegExp(`^\\t${names} = \\w+;`, 'gm'), '');

const nothing = () => 'module.exports = {};';

/** gray-matter's own engines run a `---js` note with eval, and it expects Node's `fs` and `Buffer`. */
const UNSAFE = [
  [/^gray-matter\/lib\/engines\.js$/, nothing],
  [/^gray-matter\/lib\/stringify\.js$/, nothing],
  [/^section-matter\//, nothing],
  [/^gray-matter\/index\.js$/, swap("require('fs')", '{}')],
  [/^gray-matter\/lib\/utils\.js$/, (source) => `${source}\nconst Buffer = { from: (text) => text };`],
];

const UNUSED = [
  // Obsidian ships this same library behind `parseYaml`. We bundle only its tokenizer, to find where values lie.
  [
    /^yaml\/browser\/index\.js$/,
    () => "export { Parser } from './dist/parse/parser.js'; export { parseYaml as parse } from 'obsidian';",
  ],

  // Svelte's modes for servers and for older code. As constants, the minifier drops all that they guard.
  [/^svelte\/.*\/flags\/index\.js$/, pin('\\w+_flag')],
  [/^svelte\/.*\/dom\/hydration\.js$/, pin('hydrating\\w*')],
  [/^svelte\//, (source) => source.replace(/^import .* from 'esm-env';$/m, '')],
];

/** A cut that meets no file fails the build too. */
const cutting = (cuts) => (build) => {
  let unmet;
  build.onStart(() => void (unmet = new Set(cuts)));
  build.onLoad({ filter: /node_modules.*\.m?js$/ }, async ({ path }) => {
    const inLibrary = path.replaceAll('\\', '/').split('node_modules/').at(-1);
    let contents = await readFile(path, 'utf8');
    for (const entry of cuts) {
      const [pattern, cut] = entry;
      if (!pattern.test(inLibrary)) continue;
      unmet.delete(entry);
      contents = cut(contents);
    }
    return { contents };
  });
  build.onEnd(({ errors }) => ({
    errors: errors.length ? [] : [...unmet].map(([pattern]) => ({ text: `No file matches ${pattern}.` })),
  }));
};

export const safeGrayMatter = { name: 'safe-gray-matter', setup: cutting(UNSAFE) };

export const trimLibraries = {
  name: 'trim-libraries',
  setup(build) {
    // esbuild shakes the tree before it folds imported constants, so these two are defined instead.
    Object.assign(build.initialOptions.define, { DEV: 'false', BROWSER: 'true' });
    build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
      /node_modules[\\/](svelte|yaml)[\\/]/.test(resolveDir)
        ? { path: join(resolveDir, path), sideEffects: false }
        : undefined,
    );
    cutting([...UNSAFE, ...UNUSED])(build);
  },
};
