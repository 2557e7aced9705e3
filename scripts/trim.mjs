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

const MODES_IMPORT = /^import .* from 'esm-env';$/m;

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
  // Obsidian ships this same library behind `parseYaml`. We bundle only its tokenizer, to find where values lie,
  // and never ask that for line numbers.
  [
    /^yaml\/browser\/index\.js$/,
    () => "export { Parser } from './dist/parse/parser.js'; export { parseYaml as parse } from 'obsidian';",
  ],
  [/^yaml\/.*\/parser\.js$/, swap(/if \(this\.onNewLine\b/g, 'if (false')],

  // gray-matter is only ever given a string, and never asked for an excerpt.
  [/^kind-of\//, () => 'module.exports = (value) => typeof value;'],
  [/^gray-matter\/lib\/excerpt\.js$/, () => 'module.exports = () => {};'],
  [/^gray-matter\/index\.js$/, swap(/^matter\.(stringify|read|clearCache) = function.*?^};/gms, '')],

  // Svelte's modes for servers and for older code. As constants, the minifier drops all that they guard.
  [/^svelte\/.*\/flags\/index\.js$/, pin('\\w+_flag')],
  [/^svelte\/.*\/dom\/hydration\.js$/, pin('hydrating\\w*')],
  [/^svelte\/.*\/custom-renderer\/state\.js$/, pin('current_renderer')],
  // Not every file imports the modes, but the runtime must.
  [/^svelte\/.*\/client\/runtime\.js$/, swap(MODES_IMPORT, '')],
  [/^svelte\//, (source) => source.replace(MODES_IMPORT, '')],
];

/** Gives the way to list the cuts that have met no file. */
function cutLibraries(build, cuts) {
  let unmet;
  build.onStart(() => void (unmet = new Set(cuts.map(([pattern]) => pattern))));
  build.onLoad({ filter: /node_modules.*\.m?js$/ }, async ({ path }) => {
    const inLibrary = path.replaceAll('\\', '/').split('node_modules/').at(-1);
    let contents = await readFile(path, 'utf8');
    for (const [pattern, cut] of cuts) {
      if (!pattern.test(inLibrary)) continue;
      unmet.delete(pattern);
      contents = cut(contents);
    }
    return { contents };
  });
  return () => [...unmet];
}

export const safeGrayMatter = {
  name: 'safe-gray-matter',
  setup: (build) => void cutLibraries(build, UNSAFE),
};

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
    const unmet = cutLibraries(build, [...UNSAFE, ...UNUSED]);
    build.onEnd(({ errors }) => ({
      errors: errors.length ? [] : unmet().map((pattern) => ({ text: `Nothing matches ${pattern}.` })),
    }));
  },
};
