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
  [/^gray-matter\/lib\/(engines|stringify)\.js$|^section-matter\//, nothing],
  [/^gray-matter\/index\.js$/, swap("require('fs')", '{}')],
  [/^gray-matter\/lib\/utils\.js$/, (source) => `${source}\nconst Buffer = { from: (text) => text };`],
];

const UNUSED = [
  // Notes are edited by splicing, so yaml never writes. It only names a key that is itself a map or a list.
  [
    /^yaml\/.*\/stringifyCollection\.js$/,
    () => 'export const stringifyCollection = (node) => JSON.stringify(node);',
  ],
  [/^yaml\/.*\/stringify\/stringify\.js$/, () => 'export const createStringifyContext = () => ({});'],
  [
    /^yaml\/.*\/(stringify(Document|Number|Pair|String)|createNode|applyReviver)\.js$/,
    (_, [, name]) => `export const ${name} = undefined;`,
  ],
  // Frontmatter is always YAML 1.2.
  [
    /^yaml\/.*\/schema\/tags\.js$/,
    () =>
      "import { schema } from './core/schema.js'; export const coreKnownTags = {}, getTags = () => [...schema];",
  ],

  // Svelte's modes for servers and for older code. As constants, the minifier drops all that they guard.
  [/^svelte\/.*\/flags\/index\.js$/, pin('\\w+_flag')],
  [/^svelte\/.*\/dom\/hydration\.js$/, pin('hydrating\\w*')],
  [/^svelte\//, (source) => source.replace(/^import .* from 'esm-env';$/m, '')],
];

function cutting(cuts) {
  const trim = (path, source) => {
    const inLibrary = path.replaceAll('\\', '/').split('node_modules/').at(-1);
    return cuts.reduce((text, [pattern, cut]) => {
      const match = pattern.exec(inLibrary);
      return match ? cut(text, match) : text;
    }, source);
  };
  return (build) =>
    build.onLoad({ filter: /node_modules.*\.js$/ }, async ({ path }) => ({
      contents: trim(path, await readFile(path, 'utf8')),
    }));
}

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
