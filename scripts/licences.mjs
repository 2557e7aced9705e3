import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /.*node_modules\/(@[^/]+\/)?[^/]+/;

const MIT_TERMS = /Permission is hereby granted, free of charge.*/s;

const wordsOf = (text) => text?.match(/\w+/g).join(' ');

/** The MIT licence's terms are given once, under our own name. A library keeps its copyright lines. */
const shortened = (text, ours) =>
  text.replace(MIT_TERMS, (terms) =>
    wordsOf(terms) === wordsOf(MIT_TERMS.exec(ours)?.[0])
      ? 'Under the MIT licence, whose terms are given in full above.'
      : terms,
  );

async function licenceOf(folder, ours = '') {
  const read = (file) => readFile(join(folder, file), 'utf8');
  const { name, version } = JSON.parse(await read('package.json'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file)).sort();
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = await Promise.all(files.map(read));
  return [
    `== ${name} ${version} ==`,
    ...texts.map((text) => shortened(text.trim(), ours).replace(/^ +/gm, '')),
  ].join('\n\n');
}

/** A comment with our licence and that of each bundled library, since Obsidian installs no file that could hold them. */
export async function licenceBanner(root, { outputs }) {
  const libraries = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([path, { bytesInOutput }]) => (bytesInOutput && PACKAGE_FOLDER.exec(path)?.[0]) || []);
  const folders = [...new Set(libraries)].sort().map((folder) => join(root, folder));
  const ours = await readFile(join(root, 'LICENSE'), 'utf8');
  const licences = await Promise.all([licenceOf(root), ...folders.map((folder) => licenceOf(folder, ours))]);
  return `/*!\n${licences.join('\n\n').replaceAll('*/', '* /')}\n*/\n`;
}
