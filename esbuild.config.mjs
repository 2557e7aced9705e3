import esbuild from 'esbuild';
import { bundle, bundleOptions } from './scripts/bundle.mjs';

if (process.argv.includes('--watch')) {
  const context = await esbuild.context({ ...bundleOptions({ readable: true }), logLevel: 'info' });
  await context.watch();
} else {
  await bundle();
}
