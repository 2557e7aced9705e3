// How soon a suggestion is ready for eight characters, and the longest that the search holds the page.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { feast } from './feast.mjs';
import { median, report } from './measure.mjs';

const { sides, files } = feast(8);
const vault = await openVault(files);

const runs = await vault.page.evaluate(async (sides) => {
  const scene = await window.app.plugins.plugins.intrigue.api.startScene({ sides, log: 'Log.md' });
  const runs = [];
  for (let round = 0; round < 3; round++) {
    for (const { path } of scene.state().seats) {
      // The gaps between messages to ourselves are the page's other tasks.
      const { port1, port2 } = new MessageChannel();
      const start = performance.now();
      let [last, longest] = [start, 0];
      const note = () => (longest = Math.max(longest, -last + (last = performance.now())));
      port1.onmessage = () => port2.postMessage(note());
      port2.postMessage(0);
      const move = await scene.suggest(path).catch(() => undefined);
      note();
      port1.close();
      if (!move) continue;
      runs.push({ ready: last - start, longest });
      await scene.play(path, { reaction: 'withdraw' });
    }
    await scene.endRound();
  }
  return runs;
}, sides);
await vault.close();
await closeBrowser();

const all = (key) => runs.map((run) => run[key]);
report(`${runs.length} suggestions for eight characters`, [
  { name: 'Ready, median', value: median(all('ready')), unit: 'ms', atMost: 100 },
  { name: 'Ready, slowest', value: Math.max(...all('ready')), unit: 'ms', atMost: 100 },
  { name: 'Longest task', value: Math.max(...all('longest')), unit: 'ms', atMost: 16 },
]);
