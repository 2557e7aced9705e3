// An Engage's clicks, until each is painted. `AGAINST=<folder with another main.js>` takes turns with that build.
import { readPlugin } from '../harness/server.mjs';
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { feast } from './feast.mjs';
import { clickToPaint, FRAME_MS, median, report } from './measure.mjs';

const TURNS = 15;
const { AGAINST } = process.env;

async function table(count, plugin) {
  const { sides, files } = feast(count);
  const vault = await openVault(files, { plugin });
  await vault.page.evaluate(
    async (sides) => void (await window.app.plugins.plugins.intrigue.api.startScene({ sides, log: 'Log.md' })),
    sides,
  );
  const pane = vault.pane('intrigue-scene');
  const button = (name) => pane.getByRole('button', { name, exact: typeof name === 'string' }).first();
  await vault.command('show-scenes');
  await button(/^Log/).click();
  const times = {};
  const timed = async (name, control) => (times[name] ??= []).push(await clickToPaint(button(control)));

  async function turn() {
    await timed('approach', /^Persuade/);
    await pane.getByLabel('Successes', { exact: true }).fill('4');
    await timed('roll', 'Use');
    await timed('effect', /waiting/);
    await timed('confirm', 'Confirm');
    await timed('undo', 'Undo');
    await button('Cancel this turn').click();
    await timed('end round', 'End round');
    await vault.settle();
  }
  return { vault, times, turn };
}

for (const count of [5, 50]) {
  const ours = await table(count);
  const other = AGAINST ? await table(count, await readPlugin(AGAINST)) : undefined;
  for (let turn = 0; turn < TURNS; turn++) {
    await ours.turn();
    await other?.turn();
  }
  report(
    `Click to paint, ${count} characters`,
    Object.entries(ours.times).flatMap(([name, values]) => {
      const value = median(values);
      const row = { name, value, unit: 'ms', atMost: count > 5 ? FRAME_MS : FRAME_MS / 2 };
      if (!other) return row;
      const theirs = median(other.times[name]);
      const share = { value: (100 * value) / theirs, unit: '%', atMost: 50 };
      return [row, { name: `  of the other build’s ${theirs.toFixed(1)} ms`, ...share }];
    }),
  );
  await ours.vault.close();
  await other?.vault.close();
}
await closeBrowser();
