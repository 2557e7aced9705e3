import { expect, test } from 'vitest';
import { DUEL, scenePane } from '../../../browser/scene-pane';
import { openVault } from '../../../harness';
import { holds } from '../../../harness/controls';

const RULES = `---
homebrew_skills: [Mockery]
homebrew_approaches: [{ name: Taunt, action: engage, pool: Presence + Mockery }]
social_archetypes: [{ name: Jester, strengths: [mockery] }]
---
`;

test('a quick NPC’s homebrew skill is saved for later', async () => {
  const vault = await openVault({
    ...DUEL,
    'Gate.md': DUEL['Gate.md'].replace('Guard', 'Fool'),
    'Rules.md': RULES,
  });
  const gm = scenePane(vault);
  await vault.open('Gate.md', 'reading');
  await vault.command('run-this-scene');
  await gm.forSeat('Fool', 'Choose an archetype');
  await vault.choose('Jester, notable');
  await gm.pane.getByLabel('Mockery').waitFor();
  await gm.click('Save for later');
  await holds(vault, 'Gate.md', 'skill: mockery\n    rank: 3');

  await vault.restart();
  await vault.open('Gate.md', 'reading');
  await vault.command('run-this-scene');
  expect(await gm.pane.getByLabel('Mockery').inputValue()).toBe('3');
});
