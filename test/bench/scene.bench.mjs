// An intrigue scene through the pane and the API, at its usual size and at ten times that.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { timeClicks } from './clicks.mjs';
import { feast, resume } from './feast.mjs';
import { FRAME_MS, median, report } from './measure.mjs';

/** Plays whole rounds through the API, in the page. Each changes one character's Slights. */
function playRounds(vault, sides, rounds) {
  return vault.page.evaluate(
    async ([sides, rounds]) => {
      const { api } = window.app.plugins.plugins.intrigue;
      const times = { startScene: [], act: [], endRound: [], undo: [], character: [], setBond: [] };
      const timed = async (name, call) => {
        const start = performance.now();
        const result = await call();
        times[name].push(performance.now() - start);
        return result;
      };
      const scene = await timed('startScene', () => api.startScene({ sides, log: 'Log.md' }));
      const [first, ...others] = sides.flat().slice(0, 5);
      const turn = (round) =>
        round % 2
          ? { action: 'recover', faces: [6, 1, 1, 1, 1] }
          : { action: 'shift', choices: { strain: 'slight' } };
      for (let round = 0; round < rounds; round++) {
        await timed('act', () => scene.act({ actor: first, ...turn(round) }));
        for (const actor of others)
          await timed('act', () => scene.act({ actor, action: 'observe', approach: 'insight' }));
        await timed('endRound', () => scene.endRound());
        if (round < rounds - 5) continue;
        await timed('undo', () => scene.undo());
        await scene.endRound();
        await timed('character', () => api.character(first));
        await timed('setBond', () => api.setBond(others[0], first, 1 + (round % 5)));
      }
      return times;
    },
    [sides, rounds],
  );
}

/** The median of each of an Engage's clicks, and of the end of a round. */
async function clicks(vault) {
  const { turn, medians } = await timeClicks(vault);
  for (let turns = 0; turns < 9; turns++) await turn();
  return Object.entries(medians());
}

for (const [count, rounds, logBytes] of [
  [5, 6, 0],
  [50, 6, 0],
  [5, 200, 0],
  [5, 6, 2e6],
]) {
  const { sides, files } = feast(count, { logBytes });
  const vault = await openVault(files);
  const calls = Object.entries(await playRounds(vault, sides, rounds));
  report(`${count} characters, ${rounds} rounds${logBytes ? ', a log note of 2 MB' : ''}`, [
    ...(await clicks(vault)).map(([name, value]) => ({
      name: `Click to paint: ${name}`,
      value,
      unit: 'ms',
      atMost: FRAME_MS,
    })),
    ...calls.map(([name, values]) => ({
      name: `API: ${name}`,
      value: median(values.slice(-25)),
      unit: 'ms',
    })),
    { name: 'Resume from the journal', value: await resume(vault), unit: 'ms' },
  ]);
  await vault.close();
}
await closeBrowser();
