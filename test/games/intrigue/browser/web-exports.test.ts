import { expect, test } from 'vitest';
import { openVault } from '../../../harness';
import { block, fromMenu } from '../../../browser/court';
import { placesIn } from './web';

const pc = (more) => `---\nplayer: true\npool: 6\nface: 4\n${more}---\n`;

test('the players’ export is of the web’s own party, and keeps one PC’s secret from another', async () => {
  const vault = await openVault({
    'North/Home.md': '---\nintrigue_campaign: true\n---\n',
    'North/Ana.md': pc(`bonds: {Bo: 2}
leverage:
  - { over: "[[Bo]]", secret: A deserter }
  - { over: "[[Duke]]", secret: In debt }
romantic_entanglements:
  - { with: "[[Bo]]", type: One-Sided }
`),
    'North/Bo.md': pc(''),
    'South/Home.md': '---\nintrigue_campaign: true\n---\n',
    'South/Cy.md': pc('leverage:\n  - { over: "[[Duke]]", secret: A vampire }\n'),
    'Overview.md': block('web', 'folder: North'),
  });
  await placesIn(await vault.open('Overview.md', 'reading'));
  await fromMenu(vault, 'Export and pins', 'Export to Canvas for players');
  await expect.poll(() => vault.notices()).toEqual(['Saved as Exports/Web for players.canvas.']);
  const { nodes, edges } = JSON.parse(await vault.read('Exports/Web for players.canvas'));
  expect(nodes.flatMap(({ text }) => text ?? []).sort()).toEqual(['**Ana**', '**Bo**', 'Duke']);
  expect(edges.map(({ label }) => label)).toEqual(['Bond 2', 'In debt']);
});
