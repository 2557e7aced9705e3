import { expect, test } from 'vitest';
import { DUEL, scenePane } from '../../../browser/scene-pane';
import { openVault } from '../../../harness';

test('a word that is no temperament is named on the suggestion', async () => {
  const guard = '---\npool: 4\ndc: 2\nface: 3\ntemperament: ruthles\n---\n';
  const gm = scenePane(await openVault({ ...DUEL, 'Guard.md': guard }));
  await gm.start('Gate.md');
  await gm.click('Skip');
  const card = gm.pane.getByRole('region', { name: 'Suggestion' });
  await expect.poll(() => card.innerText()).toContain('“ruthles” isn’t a temperament');
});
