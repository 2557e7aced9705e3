import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ensureBrowser, FLAGS } from '../harness/browser.mjs';
import { readFolder, readPlugin, serveVault } from '../harness/server.mjs';
import { makeScratchVault, PLUGIN } from './scratch-vault.mjs';

/** A new scratch vault, open in the simulated Obsidian, in a browser that picks a free debugging port. */
export async function startStandIn() {
  const home = mkdtempSync(join(tmpdir(), 'intrigue-app-'));
  const [folder, profile] = [join(home, 'vault'), join(home, 'profile')];
  await makeScratchVault(folder);
  const plugin = await readPlugin(join(folder, PLUGIN));
  const server = await serveVault(await readFolder(folder), { plugin, name: 'Scratch', strictPaths: true });
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: ensureBrowser(),
    args: [...FLAGS, '--remote-debugging-port=0', '--window-size=1280,900'],
    viewport: null,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const [page] = context.pages();
  await page.goto(server.url);
  await page.evaluate(async () => void (await window.host.ready));
  return {
    home,
    folder,
    page,
    port: parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8')),
    async close() {
      await context.close();
      server.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
