import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/bundle.mjs';
import { startStandIn } from './stand-in.mjs';

let app;

beforeAll(async () => void (app = await startStandIn()));
afterAll(() => app?.close());

// Not `spawnSync`: this process serves the page.
const testApp = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [join(root, 'test/app/run.mjs'), ...args], (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, output: stdout + stderr }),
    ),
  );
const refusal = (reason) => ({ status: 1, output: expect.stringContaining(reason) });
const takeWrites = () => app.page.evaluate(() => window.app.disk.writes.splice(0));

test('a folder that it didn’t make is refused, and left as it was', async () => {
  const mine = join(app.home, 'My campaign');
  mkdirSync(mine);
  writeFileSync(join(mine, 'Isolde.md'), 'Years of notes.');
  expect(await testApp(mine)).toEqual(refusal("isn't a scratch vault"));
  expect(await testApp(mine, '--port', app.port)).toEqual(refusal("isn't a scratch vault"));
  expect(readdirSync(mine)).toEqual(['Isolde.md']);
});

test('an app with another vault open is refused, and nothing in it is written', async () => {
  const other = join(app.home, 'Another');
  expect(await testApp(other)).toMatchObject({ status: 0 });
  await takeWrites();
  expect(await testApp(other, '--port', app.port)).toEqual(refusal('in no other vault'));
  expect(await takeWrites()).toEqual([]);
});

test('a scratch vault that someone has put a note in is refused', async () => {
  await app.page.evaluate(async () => void (await window.app.vault.create('Mine.md', 'Keep me.')));
  onTestFinished(() =>
    app.page.evaluate(({ vault } = window.app) => vault.delete(vault.getFileByPath('Mine.md'))),
  );
  await takeWrites();
  expect(await testApp(app.folder, '--port', app.port)).toEqual(refusal('holds “Mine.md”'));
  expect(await takeWrites()).toEqual([]);
});

test('it plays in the app on that port, and leaves it running, with the vault empty again', async () => {
  const { status, output } = await testApp(app.folder, '--port', app.port, '--only', 'a round changes');
  expect(status, output).toBe(0);
  expect(await takeWrites()).toContain('Guard.md');
  expect(await app.page.evaluate(() => window.app.vault.getFiles().length)).toBe(0);
});
