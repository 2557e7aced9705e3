import { expect, test } from 'vitest';
import { system } from '../../../../src/games/intrigue/rules/system';
import { launch, memoryVault, rename } from '../../../play/memory-vault';
import { createHomebrew } from '../../../../src/games/intrigue/homebrew/campaign-rules';
import { rulebookNear } from '../../../../src/games/intrigue/homebrew/campaign-rules';

const terrain = (name) => `---\nhomebrew_terrains: [{ name: ${name} }]\n---\n`;
const added = (core, near) =>
  rulebookNear(core, near)
    .terrains.rows.slice(6)
    .map(({ name }) => name);

async function twoCampaigns() {
  const vault = memoryVault({
    'North/Campaign.md': '---\nintrigue_campaign: true\n---\n',
    'North/Rules.md': terrain('Glacier'),
    'Rules.md': terrain('Market'),
    'Templates/Rules.md': terrain('Blank'),
  });
  return { vault, core: await launch(vault, [system]) };
}

test('homebrew applies to its own campaign, and a template’s to none', async () => {
  const { core } = await twoCampaigns();
  expect(added(core, 'North/Duke.md')).toEqual(['Glacier']);
  expect(added(core, 'Duke.md')).toEqual(['Market']);
});

test('it follows edits, moves and deletions', async () => {
  const { vault, core } = await twoCampaigns();
  expect(added(core, 'Duke.md')).toEqual(['Market']);
  vault.files.set('Rules.md', terrain('Harbour'));
  core.indexed('Rules.md');
  expect(added(core, 'Duke.md')).toEqual(['Harbour']);
  rename(vault, core, 'Rules.md', 'North/More rules.md');
  await core.settled();
  expect([added(core, 'Duke.md'), added(core, 'North/Duke.md')]).toEqual([[], ['Harbour', 'Glacier']]);
  vault.files.delete('North/Rules.md');
  core.deleted('North/Rules.md');
  expect(added(core, 'North/Duke.md')).toEqual(['Harbour']);
});

test('it is read once, and not again for an edit to another note', async () => {
  const { vault, core } = await twoCampaigns();
  const first = core.service(createHomebrew).near('Duke.md');
  vault.files.set('Duke.md', '---\npresence: 3\n---\n');
  core.indexed('Duke.md');
  expect(core.service(createHomebrew).near('Duke.md')).toBe(first);
  core.changeSettings({ successFace: 6 });
  expect(rulebookNear(core, 'Duke.md').settings.successFace).toBe(6);
});

test('a terrain without words of its own is described by what it does', async () => {
  const vault = memoryVault({
    'Rules.md': terrain('Market, modifiers: { adds: dice, amount: 2, when: Deceive }'),
  });
  const { terrains } = rulebookNear(await launch(vault, [system]), 'Duke.md');
  expect(terrains.need('Market').text).toBe('+2 dice on your rolls with Deceive.');
});
