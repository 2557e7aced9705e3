// The largest save, and a folder that moves under many open scenes.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { feast, resume } from './feast.mjs';
import { medianOf, pluginShare, report } from './measure.mjs';

const startScenes = (vault, casts) =>
  vault.page.evaluate(async (casts) => {
    const { api } = window.app.plugins.plugins.intrigue;
    for (const [i, sides] of casts.entries()) await api.startScene({ sides, log: `Log ${i}.md` });
  }, casts);

/** Until the links are followed, the scenes have shown it and their journals are written. */
async function moveFolder(vault, from, to) {
  await vault.rename(from, to);
  await vault.page.evaluate(() => window.app.plugins.plugins.intrigue.core.settled());
  await vault.settle();
}

async function fullHouse() {
  const { sides, files } = feast(100, { folder: 'Cast/' });
  const vault = await openVault(files);
  const pane = vault.pane('intrigue-scene');
  await startScenes(vault, [sides]);
  await vault.command('show-scenes');
  await pane.getByRole('button', { name: /^Log 0/ }).click();
  const round = await medianOf(3, async () => {
    await vault.page.evaluate((cast) => {
      const [scene] = window.app.plugins.plugins.intrigue.core.scenes.all();
      for (const [i, actor] of cast.entries()) {
        scene.send({
          type: 'declare',
          actor,
          action: 'engage',
          approach: 'command',
          target: cast.at(i - 50),
        });
        scene.send({ type: 'roll', successes: 4 });
        scene.send({ type: 'confirm' });
      }
    }, sides.flat());
    await vault.settle();
    const button = await pane.getByRole('button', { name: 'End round' }).elementHandle();
    await vault.takeWrites();
    const { total } = await pluginShare(vault.page, async () => {
      await button.evaluate(async (element) => {
        const [scene] = window.app.plugins.plugins.intrigue.core.scenes.all();
        element.click();
        while (scene.view().saving) await new Promise((resolve) => setTimeout(resolve, 50));
      });
      await vault.settle();
    });
    const written = (await vault.takeWrites()).filter((path) => path.startsWith('Cast/'));
    if (written.length !== 100) throw new Error(`The round wrote ${written.length} of the 100 notes.`);
    return total;
  });
  const before = await resume(vault);
  await moveFolder(vault, 'Cast', 'Guests');
  report('100 characters, each with a turn and a Slight', [
    { name: 'The plugin’s share of ending a round', value: round, unit: 'ms', atMost: 300 },
    { name: 'Resume from the journal', value: before, unit: 'ms' },
    { name: 'Resume after their folder has moved', value: await resume(vault), unit: 'ms' },
  ]);
  await vault.close();
}

async function movingDay() {
  const { sides, files } = feast(2000, { folder: 'Cast/' });
  const vault = await openVault(files);
  const casts = Array.from({ length: 50 }, (_, i) => sides.map((side) => side.slice(i * 20, i * 20 + 3)));
  await startScenes(vault, casts);
  await vault.command('show-scenes');
  await vault.settle();
  const { total, most } = await pluginShare(vault.page, () => moveFolder(vault, 'Cast', 'Guests'));
  report('Moving 2,000 notes, with 50 scenes open', [
    { name: 'The plugin’s largest share of a task over 50 ms', value: most, unit: 'ms', atMost: 50 },
    { name: 'The plugin’s share in all', value: total, unit: 'ms' },
  ]);
  await vault.close();
}

await fullHouse();
await movingDay();
await closeBrowser();
