// An Engage's clicks, until each is painted. `AGAINST=<folder with another main.js>` takes turns with that build.
import { readPlugin } from '../harness/server.mjs';
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { timeClicks } from './clicks.mjs';
import { feast } from './feast.mjs';
import { FRAME_MS, report } from './measure.mjs';

const TURNS = 15;
const { AGAINST } = process.env;

async function table(count, plugin) {
  const { sides, files } = feast(count);
  const vault = await openVault(files, { plugin });
  await vault.page.evaluate(
    async (sides) =>
      void (await window.app.plugins.plugins.intrigue.api.startScene({ sides, log: 'Log.md' })),
    sides,
  );
  return { vault, ...(await timeClicks(vault)) };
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
    Object.entries(ours.medians()).flatMap(([name, value]) => {
      const row = { name, value, unit: 'ms', atMost: count > 5 ? FRAME_MS : FRAME_MS / 2 };
      if (!other) return row;
      const theirs = other.medians()[name];
      const share = { value: (100 * value) / theirs, unit: '%', atMost: 50 };
      return [row, { name: `  of the other build’s ${theirs.toFixed(1)} ms`, ...share }];
    }),
  );
  await ours.vault.close();
  await other?.vault.close();
}
await closeBrowser();
