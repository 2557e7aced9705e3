import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root } from '../../scripts/bundle.mjs';
import { built } from '../harness/build.mjs';

const home = mkdtempSync(join(tmpdir(), 'intrigue-package-'));
const read = (...path) => readFileSync(join(...path), 'utf8');
const json = (...path) => JSON.parse(read(...path));
const node = (...args) => spawnSync(process.execPath, args, { cwd: home, encoding: 'utf8' });
const cli = (...args) => node('package/scripts/cli.mjs', ...args);

beforeAll(async () => {
  for (const file of json(root, 'package.json').files.filter((listed) => listed !== 'dist')) {
    cpSync(join(root, file), join(home, 'package', file), { recursive: true });
  }
  cpSync(join(await built(), 'plugin'), join(home, 'package', 'dist'), { recursive: true });
}, 120_000);

afterAll(() => rmSync(home, { recursive: true }));

test('main.js runs no text as code, and needs nothing that a phone lacks', () => {
  const code = read(home, 'package/dist/main.js');
  expect(code).not.toMatch(/\beval\b|\bFunction\(/);
  const required = [...code.matchAll(/\brequire\(["'`](.*?)["'`]\)/g)].map(([, name]) => name);
  expect(required).toContain('obsidian');
  expect(required.filter((name) => !/^(obsidian|@codemirror\/)/.test(name))).toEqual([]);
});

test('main.js starts with the licence of each library in it', () => {
  const [banner] = read(home, 'package/dist/main.js').split('*/');
  for (const words of [
    'Svelte Contributors',
    'Eemeli Aro',
    'Jon Schlinkert',
    'Jos de Jong',
    'Apache License',
    'Permission is hereby granted, free of charge',
  ])
    expect(banner.includes(words), words).toBe(true);
});

test('styles.css suits Safari 16.4', () => {
  const css = read(home, 'package/dist/styles.css');
  for (const property of ['user-select', 'box-decoration-break'])
    expect(css.split(`-webkit-${property}:`).length).toBe(css.split(new RegExp(`(?<!-)${property}:`)).length);
  // Alternative text for generated content came in 17.4, and nesting in 16.5.
  expect(css.match(/content: *["'][^"']*["'] *\/|&/g)).toBeNull();
});

test('install puts the three files in a vault, and keeps its settings', () => {
  const plugin = join(home, 'My vault/.obsidian/plugins/intrigue');
  mkdirSync(plugin, { recursive: true });
  writeFileSync(join(plugin, 'data.json'), '{"mine":1}');
  writeFileSync(join(plugin, 'main.js'), 'old');
  expect(cli('install', 'My vault').status).toBe(0);
  expect(readdirSync(plugin).sort()).toEqual(['data.json', 'main.js', 'manifest.json', 'styles.css']);
  expect(read(plugin, 'data.json')).toBe('{"mine":1}');
  expect(read(plugin, 'main.js')).toBe(read(home, 'package/dist/main.js'));
});

test('example makes the example vault, with the plugin switched on', () => {
  expect(cli('example', 'demo').status).toBe(0);
  expect(read(home, 'demo/Characters/Isolde.md')).toContain('presence: 4');
  expect(json(home, 'demo/.obsidian/community-plugins.json')).toEqual(['intrigue']);
  expect(json(home, 'demo/.obsidian/plugins/intrigue/manifest.json').id).toBe('intrigue');
});

test.each([
  [['install', 'package'], "isn't a vault"],
  [['install', 'nowhere'], 'There is no folder'],
  [['example', 'package'], "isn't an empty folder"],
  [['install'], 'Usage'],
])('%j is refused, and changes nothing', (args, reason) => {
  const before = readdirSync(home, { recursive: true });
  expect(cli(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
  expect(readdirSync(home, { recursive: true })).toEqual(before);
});

test('the package, the manifest and the list of versions agree', () => {
  const { version, minAppVersion } = json(root, 'manifest.json');
  expect(json(root, 'package.json').version).toBe(version);
  expect(json(root, 'versions.json')[version]).toBe(minAppVersion);
});

test('the version script keeps them in step', () => {
  for (const file of ['manifest.json', 'versions.json']) cpSync(join(root, file), join(home, file));
  writeFileSync(join(home, 'package.json'), '{"version":"9.1.0"}');
  expect(node(join(root, 'scripts/version.mjs')).status).toBe(0);
  expect(json(home, 'manifest.json')).toEqual({ ...json(root, 'manifest.json'), version: '9.1.0' });
  expect(json(home, 'versions.json')).toEqual({ ...json(root, 'versions.json'), '9.1.0': '1.13.0' });
});
