import { expect, test } from 'vitest';
import { intrigue } from '../../../../src/games/intrigue/rules/system';
import { launch, memoryVault, rename } from '../../../play/memory-vault';

const terrain = (name) => `---\nhomebrew_terrains: [{ name: ${name} }]\n---\n`;
const added = (desk, near) =>
  desk
    .rulebook(near)
    .terrains.rows.slice(6)
    .map(({ name }) => name);

async function twoCampaigns() {
  const vault = memoryVault({
    'North/Campaign.md': '---\nintrigue_campaign: true\n---\n',
    'North/Rules.md': terrain('Glacier'),
    'Rules.md': terrain('Market'),
    'Templates/Rules.md': terrain('Blank'),
  });
  return { vault, desk: await launch(vault, [intrigue]) };
}

test('homebrew applies to its own campaign, and a template’s to none', async () => {
  const { desk } = await twoCampaigns();
  expect(added(desk, 'North/Duke.md')).toEqual(['Glacier']);
  expect(added(desk, 'Duke.md')).toEqual(['Market']);
});

test('it follows edits, moves and deletions', async () => {
  const { vault, desk } = await twoCampaigns();
  expect(added(desk, 'Duke.md')).toEqual(['Market']);
  vault.files.set('Rules.md', terrain('Harbour'));
  desk.indexed('Rules.md');
  expect(added(desk, 'Duke.md')).toEqual(['Harbour']);
  rename(vault, desk, 'Rules.md', 'North/More rules.md');
  await desk.settled();
  expect([added(desk, 'Duke.md'), added(desk, 'North/Duke.md')]).toEqual([[], ['Harbour', 'Glacier']]);
  vault.files.delete('North/Rules.md');
  desk.deleted('North/Rules.md');
  expect(added(desk, 'North/Duke.md')).toEqual(['Harbour']);
});

test('it is read once, and not again for an edit to another note', async () => {
  const { vault, desk } = await twoCampaigns();
  const first = desk.homebrew.near('Duke.md');
  vault.files.set('Duke.md', '---\npresence: 3\n---\n');
  desk.indexed('Duke.md');
  expect(desk.homebrew.near('Duke.md')).toBe(first);
  desk.changeSettings({ successFace: 6 });
  expect(desk.rulebook('Duke.md').settings.successFace).toBe(6);
});
