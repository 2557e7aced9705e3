import { describe, expect, test } from 'vitest';
import { openVault } from '../harness';
import { seriousViolations } from '../harness/axe';
import { DUEL, scenePane } from './scene-pane';

const block = (...lines) => `\`\`\`intrigue-dice\n${lines.join('\n')}\n\`\`\`\n`;
const stats = (presence) => `---\npresence: ${presence}\n---\n`;

describe.each(['reading', 'live'])('a dice block in %s mode', (mode) => {
  test('gives each roll its chance or mean, and a chart that opens', async () => {
    const body = `Top\n\n${block('Sway: pool presence vs 3', '# a remark', 'Score: 4d6kh3', '2d6!', 'Oops: 2d6 +')}`;
    const vault = await openVault({ 'A.md': stats(7) + body });
    const note = await vault.open('A.md', mode);
    const press = (name) => note.getByRole('button', { name }).click();
    await note.getByText('43% vs DC 3').waitFor();
    await note.getByText('Something is missing after "+"').waitFor();

    await press('mean 12.24');
    await press('At least');
    await note.getByRole('listitem', { name: '15: 23%' }).waitFor();
    await press('At most');
    await note.getByLabel('Total').fill('14');
    await vault.page.keyboard.press('Enter');
    expect(await note.locator('.intrigue-chance').textContent()).toMatch(/At most 14\s*77%/);
    await press('mean 8.4');
    await note.getByText(/The odds stop at \d+/).waitFor();
    expect(await seriousViolations(note.locator('.intrigue-block'))).toEqual([]);
    expect(await vault.takeWrites()).toEqual([]);

    await vault.write('A.md', stats(3) + body);
    await note.getByText('4% vs DC 3', { exact: true }).waitFor();
  });

  test('keeps its result apart from its twin’s when it is drawn again', async () => {
    const inCallout = `> [!note]\n${block('Luck: d1000').replace(/^(?=.)/gm, '> ')}`;
    const vault = await openVault({ 'A.md': `Top\n\n${block('Luck: d1000')}\n${inCallout}`, 'B.md': '' });
    const note = await vault.open('A.md', mode);
    await note.getByRole('button', { name: 'Luck' }).last().click();
    const shown = await note.getByRole('status').allTextContents();
    expect(shown.map((text) => /\d/.test(text))).toEqual([false, true]);
    await vault.open('B.md', mode);
    await vault.open('A.md', mode);
    await expect.poll(() => vault.note.getByRole('status').allTextContents()).toEqual(shown);
  });
});

test('the tray rolls with the open note’s stats, and adds a roll to a note', async () => {
  const vault = await openVault({ 'A.md': stats(4), 'Log.md': '# Log\n' });
  await vault.open('A.md', 'reading');
  await vault.command('show-dice-tray');
  const tray = vault.pane('intrigue-dice-tray');
  const enter = async (text) => {
    await tray.getByLabel('Dice', { exact: true }).fill(text);
    await vault.page.keyboard.press('Enter');
  };
  await enter('2d1 + presense');
  expect(await tray.getByRole('alert').textContent()).toContain('Did you mean "presence"?');
  await enter('d1');
  await enter('2d1 + presence');
  expect(await tray.getByRole('log').locator('b').allTextContents()).toEqual(['6', '1']);
  expect(await seriousViolations(tray)).toEqual([]);
  expect(await vault.takeWrites()).toEqual([]);

  await tray.getByRole('button', { name: 'Add to the log' }).first().click();
  await vault.choose('Log');
  await expect
    .poll(() => vault.read('Log.md'))
    .toContain('> [!intrigue] Dice roll\n> - Rolled 2d1 + presence: 1 1 = 6.');
  await tray.getByRole('button', { name: 'In the log' }).waitFor();
});

test('during a scene, the tray adds a roll to that scene’s log', async () => {
  const vault = await openVault(DUEL);
  await scenePane(vault).start('Gate.md');
  const scene = vault.pane('intrigue-scene');
  await vault.command('show-dice-tray');
  const tray = vault.pane('intrigue-dice-tray');
  await tray.getByRole('button', { name: '2d6' }).click();
  const total = await tray.getByRole('log').locator('b').textContent();
  await tray.getByRole('button', { name: 'Add to the log' }).click();
  await expect.poll(() => scene.textContent()).toMatch(new RegExp(`Rolled 2d6: \\d \\d = ${total}\\.`));
});

test('the example note’s rolls all work, but for its one deliberate slip', async () => {
  const vault = await openVault('example-vault');
  const note = await vault.open('Dice.md', 'reading');
  await expect.poll(() => note.locator('mark').allTextContents()).toEqual(['lcuk']);
  expect(await seriousViolations(note.locator('.callout'))).toEqual([]);
  await note.getByRole('button', { name: 'Roll 3d6!' }).hover();
  await vault.page.getByRole('tooltip').waitFor();
  expect(await vault.disablePlugin()).toEqual({ listeners: [], timers: [] });
  expect(await vault.page.getByRole('tooltip').count()).toBe(0);
});

test('a roll that counts successes says so on its button', async () => {
  const vault = await openVault({ 'A.md': `${block('1d4r<2>3', '1d4r<2')}\n\`roll: 2d6!=1=6\`\n` });
  const note = await vault.open('A.md', 'reading');
  await note.getByRole('button', { name: '1d4r<2>3 counts successes' }).waitFor();
  await note.getByRole('button', { name: '2d6!=1=6 counts successes' }).waitFor();
  expect(await note.getByText('counts successes').count()).toBe(2);
});
