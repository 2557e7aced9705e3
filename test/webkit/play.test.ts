import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { block, CORVIN, ISOLDE } from '../browser/court';
import { DUEL } from '../browser/scene-pane';
import { serveVault } from '../harness/server.mjs';
import { ENTER, WebKit } from './webkit.mjs';

const webkit = new WebKit();

const press = (name) => webkit.click('.intrigue button, .intrigue-roll :is(button, [role=button])', name);
const read = (path) => webkit.evaluate((path) => window.app.vault.adapter.read(path), path);
const textOf = (selector) =>
  webkit.evaluate((selector) => document.querySelector(selector)?.textContent, selector);

/** Opens the first of the files in Live Preview. The test then fails on any page error or `console.error`. */
async function openNote(files) {
  const server = await serveVault(files, { name: 'Test vault', strictPaths: true });
  onTestFinished(() => server.close());
  await webkit.goto(server.url);
  const plugins = await webkit.evaluate(async (path) => {
    window.errors = [];
    console.error = (...parts) => window.errors.push(parts.join(' '));
    window.addEventListener('error', ({ message }) => console.error(message));
    window.addEventListener('unhandledrejection', ({ reason }) => console.error(reason));
    const { workspace, vault, plugins } = await window.host.ready;
    const state = { mode: 'source', source: false };
    await workspace.getLeaf().openFile(vault.getFileByPath(path), { state, active: true });
    return Object.keys(plugins.plugins);
  }, Object.keys(files)[0]);
  expect(plugins).toEqual(['intrigue']);
  const isIndexed = () => window.app.plugins.plugins.intrigue.core.noteIndex.isComplete();
  await expect.poll(() => webkit.evaluate(isIndexed)).toBe(true);
  onTestFinished(async () =>
    expect(await webkit.evaluate(() => window.errors), 'errors in the page').toEqual([]),
  );
}

describe.runIf(inject('hasWebKit'))('in WebKit, the engine on iOS', () => {
  beforeAll(() => webkit.start());
  afterAll(() => webkit.close());

  test('a round is played, and saves only what changed', async () => {
    const { 'Gate.md': gate, ...cast } = DUEL;
    await openNote({ 'Gate.md': `${gate}\n${block('scene')}`, ...cast });
    expect(await webkit.evaluate(() => navigator.vendor)).toBe('Apple Computer, Inc.');
    await press('Run this scene');
    await press('Start');
    await press('Command');
    await webkit.type('Real dice', `6 5 5 2 1 1${ENTER}`);
    await press('Confirm');
    await press('End round');
    await expect.poll(() => read('Gate.md')).toMatch(/\[!intrigue\] Round 1[^]*Command/);
    expect(await read('Guard.md')).toBe(cast['Guard.md'].replace('face: 1\r\n', '$&slights: 1\r\n'));
    expect(await read('Ann.md')).toBe(cast['Ann.md']);
  });

  test('an inline roll reads a stat, and is kept', async () => {
    const note = (code) => `---\npresence: 4\n---\nTop\n\nTry \`${code}\` now.\n`;
    await openNote({ 'A.md': note('roll: d20 + presence') });
    await press('Roll ');
    await expect.poll(() => textOf('.intrigue-roll b')).toMatch(/^\d+$/);
    const total = Number(await textOf('.intrigue-roll b'));
    await press('Keep');
    await expect.poll(() => read('A.md')).toBe(note(`rolled: d20 + presence → [${total - 4}] = ${total}`));
  });

  test('a Bond is changed in its table', async () => {
    await openNote({ 'Ties.md': `Top\n\n${block('bonds')}`, 'Isolde.md': ISOLDE, 'Corvin.md': CORVIN });
    await webkit.click('[role=slider][aria-label="Bond of Isolde with Corvin"] i:nth-of-type(5)');
    await expect.poll(() => read('Isolde.md')).toBe(ISOLDE.replace('rating: 2', 'rating: 5'));
    expect(await read('Corvin.md')).toBe(CORVIN);
  });
});
