import { expect, test } from 'vitest';
import { hasGame } from '../games/systems';
import { openVault } from '../harness';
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
