import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /.*node_modules\/(@[^/]+\/)?[^/]+/;

async function licenceOf(folder) {
  const read = (file) => readFile(join(folder, file), 'utf8');
  const { name, version } = JSON.parse(await read('package.json'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file)).sort();
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = await Promise.all(files.map(read));
  return [`== ${name} ${version} ==`, ...texts.map((text) => text.trim())].join('\n\n');
}

/** A comment with our licence and that of each bundled library, since Obsidian installs no file that could hold them. */
export async function licenceBanner(root, { outputs }) {
  const libraries = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([path, { bytesInOutput }]) => (bytesInOutput && PACKAGE_FOLDER.exec(path)?.[0]) || []);
  const folders = [root, ...[...new Set(libraries)].sort().map((folder) => join(root, folder))];
  const licences = await Promise.all(folders.map(licenceOf));
  return `/*!\n${licences.join('\n\n').replaceAll('*/', '* /')}\n*/\n`;
}
