import { expect, test } from 'vitest';
import { openVault } from '../harness';
import { plugin } from './probe-plugin.mjs';

test('a pane out of sight comes back deferred, with its state', async () => {
  const vault = await openVault({ 'A.md': '' }, { plugin });
  await vault.page.keyboard.press('ControlOrMeta+p');
  await vault.choose('probe open');
  await vault.pane('probe').getByText('Count 0').click();
  await vault.movePane('probe', 'tab');
  await vault.open('A.md', 'reading', { tab: true });
  await vault.restart();
  expect(await vault.page.evaluate(() => window.app.workspace.getLeavesOfType('probe')[0].isDeferred)).toBe(
    true,
  );
  await vault.command('pane');
  expect(await vault.pane('probe').innerText()).toBe('Count 1');
});

test('a pop-out is another window, and comes back after a restart', async () => {
  const vault = await openVault({}, { plugin });
  await vault.command('pane');
  await vault.movePane('probe', 'window');
  const first = await vault.popout();
  await first.getByText('Count 0').click();
  const seen = await vault.page.evaluate(() => {
    const { body } = window.activeDocument;
    return [body.win === window, body instanceof HTMLElement, body.instanceOf(HTMLElement)];
  });
  expect(seen).toEqual([false, false, true]);
  await Promise.all([first.waitForEvent('close'), vault.restart()]);
  const second = await vault.popout();
  await second.getByText('Count 1').waitFor();
  await second.close();
  await expect
    .poll(() => vault.page.evaluate(() => window.app.workspace.getLeavesOfType('probe').length))
    .toBe(0);
});

test('settings save themselves unless they are invalid, and hear of outside changes', async () => {
  const vault = await openVault({}, { plugin, settings: { name: 'Saved' } });
  const tab = await vault.openSettings();
  await tab.getByLabel('Name').fill('');
  await tab.getByText('Give a name.').waitFor();
  await tab.getByLabel('Loud').check();
  expect(await vault.settings()).toEqual({ name: 'Saved', loud: true });
  expect(await vault.notices()).toEqual([]);
  await vault.write('.obsidian/plugins/probe/data.json', '{}');
  expect(await vault.notices()).toEqual(['Settings changed']);
});

test('disabling a plugin takes away what it registered, and names what it left', async () => {
  const vault = await openVault({ 'A.md': '```probe\nPress\n```' }, { plugin });
  const note = await vault.open('A.md');
  await vault.command('pane');
  await vault.page.locator('[data-path="A.md"]').click({ button: 'right' });
  await vault.page.locator('.menu').getByText('Probe it').click();
  expect(await vault.disablePlugin()).toEqual({ listeners: [], timers: [] });
  expect(await note.locator('pre').innerText()).toContain('Press');
  expect(await vault.pane('probe').count()).toBe(0);
  await vault.enablePlugin();
  await vault.pane('probe').getByText('Count 0').waitFor();
  await vault.command('leak');
  expect(await vault.disablePlugin()).toEqual({
    listeners: ['event modify', 'document click'],
    timers: ['interval 60000'],
  });
});

test('a plugin that needs Node fails to load', async () => {
  const vault = await openVault({}, { plugin: { ...plugin, main: 'require("fs")' } });
  expect(vault.takeErrors()).toEqual([expect.stringContaining("Cannot find module 'fs'")]);
});
