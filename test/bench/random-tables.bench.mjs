// Draws from large tables, through the API and a click, and the two heaviest odds.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { clickToPaint, importSource, median, report } from './measure.mjs';

const row = (i) =>
  `| ${i + 1} | A ${['grey', 'lame', 'sly'][i % 3]} traveller from [[Town ${i % 97}]] | ${i % 12}d6 gp |`;
const table = (rows) =>
  `# Road\n\n| d${rows} | Met | Purse |\n| --- | --- | --- |\n${Array.from({ length: rows }, (_, i) => row(i)).join('\n')}\n`;

for (const rows of [100, 10_000]) {
  const copies = Array.from({ length: 5 }, (_, i) => [`T${i}.md`, table(rows)]);
  const vault = await openVault({ ...Object.fromEntries(copies), 'A.md': '`roll: [[T0#Road]]`' });
  const { first, later } = await vault.page.evaluate(async () => {
    const { api } = window.app.plugins.plugins.intrigue;
    const times = { first: [], later: [] };
    for (let i = 0; i < 5; i++) {
      let start = performance.now();
      const opened = await api.table(`[[T${i}#Road]]`);
      await opened.roll();
      times.first.push(performance.now() - start);
      start = performance.now();
      for (let draws = 0; draws < 100; draws++) await opened.roll();
      times.later.push((performance.now() - start) / 100);
    }
    return times;
  });
  const button = (await vault.open('A.md', 'reading')).getByRole('button', { name: 'Road' });
  const clicks = [];
  for (let i = 0; i < 5; i++) clicks.push(await clickToPaint(button));
  report(`A table of ${rows} rows`, [
    { name: 'First draw', value: median(first), unit: 'ms', atMost: 50 },
    { name: 'Later draws', value: median(later), unit: 'ms', atMost: 1 },
    { name: 'Click to paint', value: median(clicks), unit: 'ms' },
  ]);
  await vault.close();
}
await closeBrowser();

const { odds } = await importSource('dice/roll-odds');
report(
  'Heavy odds, at the first call',
  ['1000d6dl1', '10d1000!'].map((name) => {
    const start = performance.now();
    odds(name, { stat: () => undefined, names: () => [], hitsOn: 5 });
    return { name, value: performance.now() - start, unit: 'ms', atMost: 100 };
  }),
);
