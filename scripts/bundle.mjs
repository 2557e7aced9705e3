import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import esbuild from 'esbuild';
import svelte from 'esbuild-svelte';
import { minify } from 'rolldown/utils';
import svelteConfig from '../svelte.config.js';
import { licenceBanner } from './licences.mjs';
import { safeGrayMatter } from './safe-gray-matter.mjs';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Phones run the system's own engine. iOS 16.4 is the first with lookbehind in regular expressions. */
const target = ['es2022', 'safari16.4'];

async function minified(output, metafile) {
  // A second pass over the whole bundle finds what esbuild can't see from within one module.
  const { code } = await minify('main.cjs', output('.js'), {
    compress: { target },
    mangle: { toplevel: true },
  });
  return (await licenceBanner(root, metafile)) + code;
}

/** Obsidian evaluates the text of `main.js`, so a map in a file beside it would never be found. */
const withSourceMap = (output) =>
  `${output('.js')}//# sourceMappingURL=data:application/json;base64,${Buffer.from(output('.js.map')).toString('base64')}\n`;

/** Writes the three files that Obsidian installs. */
const pluginFiles = (folder, scriptOf) => ({
  name: 'plugin-files',
  setup(build) {
    build.onEnd(async ({ errors, outputFiles, metafile }) => {
      if (errors.length) return;
      const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
      const styles = await readFile(join(root, 'styles.css'), 'utf8');
      const shared = await esbuild.transform(styles, { loader: 'css', target });
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, 'main.js'), await scriptOf(output, metafile));
      await writeFile(join(folder, 'styles.css'), `${shared.code}\n${output('.css')}`);
      await copyFile(join(root, 'manifest.json'), join(folder, 'manifest.json'));
    });
  },
});

export const bundleOptions = ({ folder = join(root, 'dist'), readable = false } = {}) => ({
  absWorkingDir: root,
  entryPoints: ['src/main.ts'],
  outdir: folder,
  write: false,
  bundle: true,
  minify: !readable,
  sourcemap: readable && 'external',
  metafile: true,
  format: 'cjs',
  target,
  charset: 'utf8',
  legalComments: 'none',
  conditions: ['svelte', 'production'],
  define: { 'process.env.NODE_ENV': '"production"' },
  external: ['obsidian', '@codemirror/*', '@lezer/*'],
  logLevel: 'warning',
  plugins: [safeGrayMatter, svelte(svelteConfig), pluginFiles(folder, readable ? withSourceMap : minified)],
});

export const bundle = (folder) => esbuild.build(bundleOptions({ folder }));
