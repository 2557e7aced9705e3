import { expect, test } from 'vitest';
import { hasGame } from '../games/systems';
import { openVault } from '../harness';
import { holds, shows, type } from '../harness/controls';
import { scenePane } from './scene-pane';

const SCENES = {
  intrigue: 'The petition',
  pacts: 'The weir',
  romance: 'Spring',
  arbitration: 'The well',
  morale: 'The gate',
};

test('each scene of a vault that the first release saved shows its board, and nothing is written', async () => {
  const vault = await openVault('test/fixtures/saved-vault');
  const gm = scenePane(vault);
  await vault.command('show-scenes');
  if (hasGame('morale'))
    await expect.poll(() => vault.notices()).toEqual([expect.stringContaining('“The gate” was cut short')]);
  for (const [, title] of Object.entries(SCENES).filter(([game]) => hasGame(game))) {
    await gm.button(new RegExp(`^${title}`)).dispatchEvent('click');
    await gm.pane.locator('.board button').first().waitFor();
    expect(await gm.pane.innerText()).not.toContain('can’t be shown');
    await gm.button('All scenes').dispatchEvent('click');
  }
  expect(await vault.takeWrites()).toEqual([]);
});

test('a vault that the second release saved opens unchanged, with its record, and each scene goes on', async () => {
  const vault = await openVault('test/fixtures/second-release');
  const gm = scenePane(vault);
  const steps = [
    {
      game: 'intrigue',
      left: /^The petition\s*Round 2, Chancellor Corvin to spend/,
      async play() {
        await gm.click('Confirm');
        await gm.pane.getByText(/changes? waiting to be saved/).click();
        await gm.click('Save now');
      },
      saved: ['Tam.md', 'slights: 4'],
    },
    {
      game: 'pacts',
      left: /^The Heron of the Weir\s*Signing or refusing/,
      play: () => gm.click(/^Sign for 5 acts/),
      saved: ['Pacts/Pact of Maren and Heron.md', 'pact_volume: 5'],
    },
    {
      game: 'romance',
      left: /^Isolde and Rowan\s*Rowan flirts/,
      play: () => type(gm.pane, 'Margin', 1).then(() => gm.click('End the meeting')),
      saved: ['Isolde and Rowan.md', '[!intrigue] Meeting 1'],
    },
    {
      game: 'arbitration',
      left: /^The Well at Kesh\s*Validate the facts/,
      async play() {
        for (const faces of ['4 4', '3 2', '4 2']) await type(gm.pane, 'Real dice', faces);
      },
      saved: ['The Lantern Company.md', 'lp: 2'],
    },
    {
      game: 'morale',
      left: /^The gate\s*Round 1/,
      play: () => gm.click('End round'),
      saved: ['Captain Hale.md', 'morale_shaken: 1'],
    },
  ].filter(({ game }) => hasGame(game));

  const campaign = await vault.open('The campaign.md');
  await shows(campaign, 'Famine in the river towns 4/6');
  await shows(campaign, 'Known to Tam');
  const history = (path) =>
    vault.page.evaluate((path) => window.app.plugins.plugins.intrigue.api.history(path), path);
  expect(await history('Isolde.md')).toMatchObject([
    { text: expect.stringContaining('rating 1 → 2'), session: 1, source: 'Evenings/Session 1.md' },
    { text: expect.stringContaining('rating 2 → 3'), session: 2, source: 'The petition.md' },
  ]);
  expect(await history('The campaign.md')).toMatchObject([
    { text: expect.stringMatching(/3 → 4.*The barges are late/), session: 1 },
  ]);
  await vault.command('show-scenes');
  for (const { left } of steps) {
    await gm.click(left);
    await gm.pane.locator('.board button').first().waitFor();
    await gm.click('All scenes');
  }
  expect([await vault.takeWrites(), await vault.notices()]).toEqual([[], []]);

  for (const { left, play, saved } of steps) {
    await gm.click(left);
    await play();
    await holds(vault, ...saved);
    await gm.click('All scenes');
  }
  // The folder comes from the saved settings.
  await vault.command('new-game-session');
  await holds(vault, 'Evenings/Session 3.md', 'intrigue_session: 3');
});
