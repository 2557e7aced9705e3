import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import esbuild from 'esbuild';
import svelte from 'esbuild-svelte';
import { minify } from 'rolldown/utils';
import svelteConfig from '../svelte.config.js';
import { licenceBanner } from './licences.mjs';
import { trimLibraries } from './trim.mjs';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Phones run the system's own engine. iOS 16.4 is the first with lookbehind in regular expressions. */
const target = ['es2022', 'safari16.4'];

/** Writes the three files that Obsidian installs. */
const release = (folder) => ({
  name: 'release',
  setup(build) {
    build.onEnd(async ({ errors, outputFiles, metafile }) => {
      if (errors.length) return;
      const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
      const styles = await readFile(join(root, 'styles.css'), 'utf8');
      const shared = await esbuild.transform(styles, { loader: 'css', target });
      // A second pass over the whole bundle finds what esbuild can't see from within one module.
      const { code } = await minify('main.cjs', output('.js'), {
        compress: { target },
        mangle: { toplevel: true },
      });
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, 'main.js'), (await licenceBanner(root, metafile)) + code);
      await writeFile(join(folder, 'styles.css'), `${shared.code}\n${output('.css')}`);
      await copyFile(join(root, 'manifest.json'), join(folder, 'manifest.json'));
    });
  },
});

export const bundleOptions = (folder = join(root, 'dist')) => ({
  absWorkingDir: root,
  entryPoints: ['src/main.ts'],
  outdir: folder,
  write: false,
  bundle: true,
  minify: true,
  metafile: true,
  format: 'cjs',
  target,
  charset: 'utf8',
  legalComments: 'none',
  conditions: ['svelte', 'production'],
  define: { 'process.env.NODE_ENV': '"production"' },
  external: ['obsidian', '@codemirror/*', '@lezer/*'],
  logLevel: 'warning',
  plugins: [trimLibraries, svelte(svelteConfig), release(folder)],
});

export const bundle = (folder) => esbuild.build(bundleOptions(folder));
