// The whole start-up: evaluating main.js, `onload`, and indexing a vault where every fifth note is a character.
// The plugin is switched off and on, so its code may be cached. The `load` bench times a first evaluation.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { median, report } from './measure.mjs';

const RUNS = 3;

const note = (i) =>
  i % 5
    ? [`Lore/${i % 40}/Page ${i}.md`, `---\ntype: lore\nregion: "[[Page ${i % 97}]]"\n---\nAbout place ${i}.`]
    : [
        `People/Person ${i}.md`,
        `---\npresence: ${1 + (i % 4)}\nfocus: 2\nspirit: 3\nbonds: ["[[Person ${(i * 7) % 1000}]] 2"]\n---\nSomeone.`,
      ];

async function startUp(vault) {
  await vault.disablePlugin();
  return vault.page.evaluate(async () => {
    const { plugins } = window.app;
    const start = performance.now();
    await plugins.enablePlugin('intrigue');
    const loaded = performance.now();
    const { noteIndex, pause } = plugins.plugins.intrigue.core;
    let longest = 0;
    while (!noteIndex.isReady()) {
      const before = performance.now();
      await pause();
      longest = Math.max(longest, performance.now() - before);
    }
    return { load: loaded - start, whole: performance.now() - start, longest };
  });
}

for (const size of [1000, 10_000]) {
  const vault = await openVault(Object.fromEntries(Array.from({ length: size }, (_, i) => note(i))));
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await startUp(vault));
  await vault.close();
  const figure = (name, key, atMost) => ({
    name,
    value: median(runs.map((each) => each[key])),
    unit: 'ms',
    atMost,
  });
  report(`Start-up with ${size} notes`, [
    figure('Evaluating and onload', 'load'),
    figure('Until every note is indexed', 'whole'),
    figure('The longest task of indexing', 'longest', 50),
  ]);
}
await closeBrowser();
