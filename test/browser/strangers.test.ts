import { expect, test } from 'vitest';
import { openVault } from '../harness';
import { DUEL, scenePane } from './scene-pane';

const OWN = 'clan: Toreador\nwits: 3\npresence: 2\ndiscipline: Auspex\n';
const VAMPIRE = `---\n${OWN}---\n`;
const WAY_OUT = 'It is another game’s';

test('a note of a game that we don’t know joins once the GM says so, in set-up or in mid-scene', async () => {
  const vault = await openVault({ ...DUEL, 'Guard.md': VAMPIRE, 'Lucia.md': VAMPIRE });
  const gm = scenePane(vault);
  await vault.open('Gate.md', 'reading');
  await vault.command('run-this-scene');
  await gm.click('Start');
  await gm.button(WAY_OUT).nth(1).click();
  for (const name of ['Presence', 'Cunning', 'Wits', 'Spirit', 'Focus'])
    await gm.pane.getByRole('spinbutton', { name }).fill('4');
  await gm.click('Save stats');
  await expect.poll(() => vault.read('Guard.md')).toContain('intrigue_wits: 4');
  expect((await vault.read('Guard.md')).replace(/^intrigue_.*\n/gm, '')).toBe(VAMPIRE);
  await gm.click('Start');
  await gm.shows('Round 1');

  const [notice, pane] = await Promise.all(
    [vault.page.locator('.notice'), gm.pane].map((each) => each.boundingBox()),
  );
  expect(notice.x + notice.width).toBeLessThan(pane.x);

  await gm.click('Add a character');
  await vault.choose('Lucia');
  await vault.choose('Neutral');
  await vault.page.locator('.notice').getByRole('button', { name: WAY_OUT }).click();
  await expect.poll(() => vault.read('Lucia.md')).toContain(`${OWN}intrigue_discipline:`);
});
