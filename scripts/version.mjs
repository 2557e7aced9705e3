// Run by `npm version`: carries the package's new version into Obsidian's two files.
import { readFileSync, writeFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const write = (path, data) => writeFileSync(path, `${JSON.stringify(data, null, 2)}\n`);

const { version } = read('package.json');
if (!/^\d+\.\d+\.\d+$/.test(version))
  throw new Error(`Obsidian takes only x.y.z as a version, not ${version}.`);

const manifest = read('manifest.json');
write('manifest.json', { ...manifest, version });
write('versions.json', { ...read('versions.json'), [version]: manifest.minAppVersion });
