import { expect, test } from 'vitest';
import { openVault } from '../harness';
import { holds } from '../harness/controls';
import { DUEL, scenePane } from './scene-pane';

test('a set-up follows its note through a rename, keeps what was typed, and starts over when run again', async () => {
  const vault = await openVault(DUEL);
  const gm = scenePane(vault);
  const field = (label) => gm.pane.getByLabel(label, { exact: true });
  async function runFrom(path) {
    await vault.open(path, 'reading');
    await vault.command('run-this-scene');
  }
  async function retype(label, text) {
    await field(label).fill(text);
    await field(label).press('Tab');
  }
  await runFrom('Gate.md');
  await retype('Stakes', 'A trial run');
  await runFrom('Gate.md');
  await expect.poll(() => field('Stakes').inputValue()).not.toBe('A trial run');

  await retype('Title', 'At dusk');
  await retype('Stakes', 'The keys');
  await gm.button('Add a character').first().click();
  await vault.choose('Porter');
  await gm.shows('Porter');
  await vault.rename('Gate.md', 'Postern.md');
  await vault.settle();
  expect([await field('Title').inputValue(), await field('Stakes').inputValue()]).toEqual([
    'At dusk',
    'The keys',
  ]);
  expect(await gm.pane.innerText()).toMatch(/Porter[^]*Postern/);

  await gm.click('Start');
  await gm.click('End round');
  await holds(vault, 'Postern.md', 'The keys');
  expect(await vault.files()).not.toContain('Gate.md');
});
