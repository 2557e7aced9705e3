import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { browser, closeBrowser } from '../harness/browser.mjs';
import { readFolder } from '../harness/server.mjs';

const START = '\uFEFF---\r\nfocus: 2\r\n---\r\nWelcome ![[Zoë 1.svg]]\r\n';

test('the playground works on a copy, which a reload keeps and a new visitor does not see', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'vault-'));
  await mkdir(join(folder, '.obsidian'));
  await writeFile(join(folder, '.obsidian/templates.json'), '{"folder":"Forms"}');
  await writeFile(join(folder, 'Start here.md'), START);
  await writeFile(
    join(folder, 'Zoë 1.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
  );
  const before = await readFolder(folder);
  const server = spawn(process.execPath, ['scripts/playground.mjs', '--vault', folder, '--port', '0']);
  onTestFinished(async () => {
    server.kill();
    await closeBrowser();
    await rm(folder, { recursive: true });
  });
  const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  const visit = async (page, path = 'Start here.md') => {
    await page.goto(url);
    await page.waitForFunction(() => window.app);
    return page.evaluate((path) => window.app.vault.adapter.read(path), path);
  };

  const page = await (await browser()).newPage();
  expect(await visit(page, '.obsidian/templates.json')).toBe('{"folder":"Forms"}');
  await expect.poll(() => page.locator('.image-embed img').evaluate((img) => img.naturalWidth)).toBe(7);
  await page.evaluate(() => window.app.vault.append(window.app.vault.getFileByPath('Start here.md'), 'More'));
  expect(await visit(page)).toBe(`${START}More`);
  expect(await visit(await (await browser()).newPage())).toBe(START);
  expect(await readFolder(folder)).toEqual(before);
});
