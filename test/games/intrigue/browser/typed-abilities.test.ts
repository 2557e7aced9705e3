import { test } from 'vitest';
import { DUEL, scenePane } from '../../../browser/scene-pane';
import { openVault } from '../../../harness';
import { holds } from '../../../harness/controls';

test('abilities typed on one line count, and an NPC’s turn waits for a player to use one', async () => {
  const vault = await openVault({
    ...DUEL,
    'Ann.md': '---\nplayer: true\npool: 5\ndc: 2\nface: 9\nabilities: Darkvision, Parry\n---\n',
    'Guard.md': '---\npool: 6\ndc: 2\nface: 9\ntemperament: proud\n---\n',
    'Rules.md':
      '---\nhomebrew_abilities:\n  - { name: Parry, use: { at: targeted, dc: 9, cost: slight } }\n---\n',
  });
  const gm = scenePane(vault);
  await gm.start('Gate.md');
  await gm.click('Skip');
  await gm.click('Play this turn');
  await gm.button(/^Ann: Parry/).dblclick();
  await gm.click('Play this turn');
  await gm.shows('Guard fails');
  await gm.click('End round');
  await holds(vault, 'Ann.md', 'abilities: Darkvision, Parry\nslights: ');
});
