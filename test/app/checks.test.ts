// The list in docs/real-app.md. `npm run test:app` names a running Obsidian; otherwise the simulated one stands in.
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, test } from 'vitest';
import { block, CORVIN, ISOLDE, rowsOf } from '../browser/court';
import { DUEL, scenePane } from '../browser/scene-pane';
import { holds, press, shows } from '../harness/controls';
import { attach } from './attach.mjs';
import { startStandIn } from './stand-in.mjs';

const ROLL = '`roll: d1000`';
const COURT = { 'Isolde.md': ISOLDE, 'Corvin.md': CORVIN, 'Tam.md': 'A clerk.' };

let app, vault;

beforeAll(async () => {
  app = inject('app') ?? (await startStandIn());
  vault = await attach(app);
});

afterAll(async () => {
  await vault?.detach();
  await app?.close?.();
});

beforeEach(() => vault.restart());

afterEach(async ({ task }) => {
  try {
    const picture = join(app.folder, '.failures', `${task.name.replace(/\W+/g, '-')}.png`);
    if (task.result.state === 'fail') await vault.page.screenshot({ path: picture });
  } finally {
    await vault.empty();
  }
  expect(vault.errors.splice(0), 'errors from the plugin').toEqual([]);
});

const rollIn = (place) => place.getByRole('button', { name: /^Roll / });
const bondIn = (place) => place.getByRole('slider', { name: 'Bond of Isolde with Corvin' });
const bondsInSight = () => rowsOf(vault.note.locator('.intrigue-block:visible'));
const ratedAt = (rating) => ISOLDE.replace('rating: 2', `rating: ${rating}`);

async function rate(bond, rating, expected = ratedAt(rating)) {
  await bond
    .locator('i')
    .nth(rating - 1)
    .click();
  await expect.poll(() => vault.read('Isolde.md')).toBe(expected);
}

/** Rolls, and gives the total. There is none if the click opened the source instead. */
async function roll(place) {
  await rollIn(place).click();
  const total = place.locator('.intrigue-roll b:visible');
  await expect.poll(() => total.allInnerTexts()).toEqual([expect.stringMatching(/^\d+$/)]);
  return total.innerText();
}

/** A scene in which Ann has given the Guard a Slight that is not yet saved. */
async function slightAtTheGate(files = {}) {
  await vault.create({ ...DUEL, ...files });
  const gm = scenePane(vault);
  await gm.start('Gate.md');
  await gm.roll('Engage', 'Command', null, 2, '6 5 5 2 1 1');
  await gm.click('Confirm');
  return gm;
}

test('a round changes only its values', async () => {
  const gm = await slightAtTheGate();
  await gm.click('End round');
  await holds(vault, 'Gate.md', '[!intrigue] Round 1');
  expect(await vault.read('Guard.md')).toBe(DUEL['Guard.md'].replace('face: 1\r\n', '$&slights: 1\r\n'));
  expect(await vault.read('Ann.md')).toBe(DUEL['Ann.md']);
});

test('typing and a round that ends at once are both saved', async () => {
  const guard = DUEL['Guard.md'].replaceAll('\r', '');
  const gm = await slightAtTheGate({ 'Guard.md': guard });
  await vault.open('Guard.md', 'live');
  await vault.type(' Bribable.');
  await gm.click('End round');
  await holds(vault, 'Gate.md', '[!intrigue] Round 1');
  await expect
    .poll(() => vault.read('Guard.md'))
    .toBe(`${guard.replace('face: 1\n', '$&slights: 1\n')} Bribable.`);
});

test('a Bond follows a rename or offers Repair, and a block outlives its note’s rename', async () => {
  await vault.create({ ...COURT, 'Corvin.md': `${CORVIN}Top\n\n${block('bonds')}` });
  await vault.open('Corvin.md', 'live');
  await expect.poll(bondsInSight).toContain('Corvin Tam 1');
  await vault.rename('Tam.md', 'Thomas.md');
  await expect.poll(bondsInSight).toContain('Corvin Thomas 1');
  if (!(await vault.read('Corvin.md')).includes('[[Thomas]]'))
    await vault.note.getByRole('button', { name: 'Repair' }).first().click();
  await expect.poll(() => vault.read('Corvin.md')).toMatch(/with: .\[\[Thomas]]/);
  await vault.rename('Corvin.md', 'Chancellor.md');
  await expect.poll(bondsInSight).toContain('Chancellor Thomas 1');
});

test('broken YAML gives its line, and the note isn’t written', async () => {
  const broken = DUEL['Guard.md'].replace('pool: 4', 'at: [[Harbour]] (for now)');
  const gm = await slightAtTheGate();
  await vault.modify('Guard.md', broken);
  await gm.click('End round');
  await gm.shows(/Not saved yet/);
  await gm.shows('line 3');
  expect(await vault.read('Guard.md')).toBe(broken);
});

test('values that YAML would rewrite stay as typed when a Bond changes', async () => {
  const withOddities = (text) => text.replace('wits', 'pin: 0412\nat: 19:30\nmet: 2024-01-02\nwits');
  await vault.create({ ...COURT, 'Isolde.md': withOddities(ISOLDE), 'Ties.md': `Top\n\n${block('bonds')}` });
  await rate(bondIn(await vault.open('Ties.md', 'live')), 4, withOddities(ratedAt(4)));
});

test('blocks and rolls take clicks in prose, a callout, a table and an embed', async () => {
  const both = `Try ${ROLL} now.\n\n${block('bonds', 'of: Isolde')}`;
  const places = {
    Prose: both,
    Callout: `> [!note]\n${both.trimEnd().replace(/^/gm, '> ')}\n`,
    Table: `| a | b |\n| - | - |\n| c | ${ROLL} |\n\n${block('bonds', 'of: Isolde')}`,
    Embed: '![[Part]]\n',
  };
  await vault.create({ ...COURT, 'Part.md': both });
  let rating = 2;
  for (const mode of ['reading', 'live']) {
    for (const [place, text] of Object.entries(places)) {
      const path = `${place} in ${mode}.md`;
      await vault.create({ [path]: `Top\n\n${text}` });
      const note = await vault.open(path, mode);
      await roll(note);
      rating = rating === 4 ? 3 : 4;
      await rate(bondIn(note), rating);
      expect(await bondIn(note).isVisible(), path).toBe(true);
    }
  }
});

test('a block and a roll take clicks on a canvas card', async () => {
  const nodes = [{ id: 'card', type: 'file', file: 'Card.md', x: 0, y: 0, width: 600, height: 500 }];
  const files = { 'Card.md': `Try ${ROLL} now.\n\n${block('bonds', 'of: Isolde')}` };
  await vault.create({ ...COURT, ...files, 'Map.canvas': JSON.stringify({ nodes, edges: [] }) });
  await vault.open('Map.canvas');
  // The app covers a card until it is selected.
  await vault.note.locator('.canvas-node').click({ position: { x: 12, y: 12 } });
  await roll(await vault.anywhere((frame) => frame.locator('body', { has: rollIn(frame) })));
  await rate(await vault.anywhere(bondIn), 4);
});

test('a roll kept in a Live Preview table changes its cell, or is copied with the reason', async () => {
  const table = (cell) => `Top\n\n| a | b |\n| - | - |\n| c | ${cell} |\n`;
  await vault.create({ 'Loot.md': table(ROLL) });
  const note = await vault.open('Loot.md', 'live');
  const total = await roll(note);
  const kept = `\`rolled: d1000 → [${total}] = ${total}\``;
  await press(note, /^Keep/);
  const reason = vault.page.locator('.notice', { hasText: /copied/i });
  await note.locator('.is-kept:visible').or(reason).first().waitFor();
  // The app pads a table's cells when it writes one.
  const onDisk = async () => (await vault.read('Loot.md')).replace(/([ -])\1+/g, '$1');
  const wasCopied = await reason.isVisible();
  await expect.poll(onDisk).toBe(table(wasCopied ? ROLL : kept));
  if (wasCopied) expect(await vault.clipboard()).toBe(kept);
});

test('a scene resumes from a background tab after a restart, and goes on in a pop-out', async () => {
  await slightAtTheGate();
  await holds(vault, 'Intrigue journals/Gate journal.md', 'slights');
  await vault.page.evaluate(async () => {
    const { workspace, vault } = window.app;
    const [pane] = workspace.getLeavesOfType('intrigue-scene');
    const state = pane.getViewState();
    pane.detach();
    await workspace.getLeaf('tab').setViewState({ ...state, active: true });
    await workspace.getLeaf('tab').openFile(vault.getFileByPath('Ann.md'), { active: true });
  });
  await vault.restart();
  const wasDeferred = await vault.page.evaluate(async ({ workspace } = window.app) => {
    const [pane] = workspace.getLeavesOfType('intrigue-scene');
    const { isDeferred } = pane;
    await workspace.revealLeaf(pane);
    workspace.moveLeafToPopout(pane);
    return isDeferred;
  });
  expect(wasDeferred).toBe(true);
  const popout = await vault.popout();
  await press(popout, 'End round');
  await shows(popout, 'Round 2');
  await holds(vault, 'Guard.md', 'slights: 1');
});

test('the player view follows the scene in its own window', async () => {
  const gm = await slightAtTheGate();
  await vault.command('player-view');
  const screen = await vault.popout();
  await shows(screen, 'Guard’s turn');
  await gm.click('End round');
  await shows(screen, 'Round 2');
  await gm.saved();
});

test('a setting is changed, wherever the settings open', async () => {
  await vault.page.keyboard.press('ControlOrMeta+,');
  const tab = await vault.anywhere((frame) =>
    frame.locator('.vertical-tab-nav-item', { hasText: 'Intrigue' }),
  );
  await tab.click();
  const row = tab.page().locator('.setting-item', { hasText: 'Folder for new characters' });
  await row.getByRole('textbox').fill('People');
  await row.getByRole('textbox').blur();
  await holds(vault, '.obsidian/plugins/intrigue/data.json', '"People"');
  await (tab.page() === vault.page ? vault.page.keyboard.press('Escape') : tab.page().close());
});
