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

const MATHJS_PARSER = /^mathjs\/lib\/esm\/expression\/parse\.js$/;

/** Makes a rule of mathjs's grammar hand straight over to a later one, so that those between fall away. */
const skipRule = (rule, next) => [
  MATHJS_PARSER,
  (source) => {
    if (!source.includes(`function parse${next}(state)`)) throw new Error(`mathjs has no parse${next}.`);
    const body = new RegExp(`^(  function parse${rule}\\(state\\)) \\{.*?^  \\}`, 'ms');
    return swap(body, `$1 { return parse${next}(state); }`)(source);
  },
];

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

  // mathjs is only given symbols, calls and `+ - * / ^`. Numbers are lifted out first, with dice and stats.
  skipRule('Block', 'AddSubtract'),
  skipRule('Assignment', 'AddSubtract'),
  skipRule('ImplicitMultiplication', 'Unary'),
  skipRule('NullishCoalescing', 'Symbol'),
  skipRule('String', 'End'),
  [MATHJS_PARSER, swap('if (parse.isDigitDot(c1))', 'if (false)')],
  [MATHJS_PARSER, swap(/^ {4}'Array \| Matrix':.*?: parseMultiple$/ms, '')],
  [MATHJS_PARSER, swap(/ else if \(state\.token === '\['\) \{.*?dotNotation\), optional\);\s*\}/s, '')],

  // Svelte's modes for servers and for older code. As constants, the minifier drops all that they guard.
  [/^svelte\/.*\/flags\/index\.js$/, pin('\\w+_flag')],
  [/^svelte\/.*\/dom\/hydration\.js$/, pin('hydrating\\w*')],
  [/^svelte\/.*\/custom-renderer\/state\.js$/, pin('current_renderer')],
  // Not every file imports the modes, but the runtime must.
  [/^svelte\/.*\/client\/runtime\.js$/, swap(MODES_IMPORT, '')],
  [/^svelte\//, (source) => source.replace(MODES_IMPORT, '')],
];

/** What Svelte's compiler writes into each component for nothing. */
const COMPILED = [
  // Only the older `<slot>` reads these.
  [/,\s*\$\$slots: \{(?:\s*\w+: true,?)+\s*\}/g, ''],
  // A word needs no quotes as an attribute's value.
  [/(?<=\$\.from_html\(`[^`]*<[^<>`]* [\w-]+=)"([\w-]+)"(?=[ >])/g, '$1'],
  // A browser closes the tags that are open at the end of a template.
  [/(?<=\$\.from_html\(`[^`]*?)(?:<\/\w+>)+(?=`)/g, ''],
];

/** A cut that meets nothing fails the build too. Gives the function that ticks one off. */
function expectAll(build, cuts) {
  let unmet;
  build.onStart(() => void (unmet = new Set(cuts.map(([pattern]) => pattern))));
  build.onEnd(({ errors }) => ({
    errors: errors.length ? [] : [...unmet].map((pattern) => ({ text: `Nothing matches ${pattern}.` })),
  }));
  return (pattern) => unmet.delete(pattern);
}

function cutLibraries(build, cuts, met = () => {}) {
  build.onLoad({ filter: /node_modules.*\.m?js$/ }, async ({ path }) => {
    const inLibrary = path.replaceAll('\\', '/').split('node_modules/').at(-1);
    let contents = await readFile(path, 'utf8');
    for (const [pattern, cut] of cuts) {
      if (!pattern.test(inLibrary)) continue;
      met(pattern);
      contents = cut(contents);
    }
    return { contents };
  });
}

/** Wraps Svelte's plugin, to cut what it compiles. */
export const trimComponents = ({ name, setup }) => ({
  name,
  setup(build) {
    const met = expectAll(build, COMPILED);
    const cut = (code, [pattern, replacement]) => {
      const changed = code.replace(pattern, replacement);
      if (changed !== code) met(pattern);
      return changed;
    };
    const onLoad = (options, compile) =>
      build.onLoad(options, async (file) => {
        const result = await compile(file);
        if (!file.path.endsWith('.svelte') || !result?.contents) return result;
        return { ...result, contents: COMPILED.reduce(cut, result.contents) };
      });
    return setup({ ...build, onLoad });
  },
});

export const safeGrayMatter = { name: 'safe-gray-matter', setup: (build) => cutLibraries(build, UNSAFE) };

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
    const cuts = [...UNSAFE, ...UNUSED];
    cutLibraries(build, cuts, expectAll(build, cuts));
  },
};
