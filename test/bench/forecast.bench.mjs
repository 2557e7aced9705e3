// Forecasts The Grain Petition, three against two, in the set-up pane.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { longTasks, median, report } from './measure.mjs';

const PAGES = 3;

/** Milliseconds from `act`, which runs in the page, to the first estimate and to the last. */
const timeForecast = (pane, act) =>
  pane.evaluate(async (el, act) => {
    const shows = (pattern) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!pattern.test(el.textContent)) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(el, { subtree: true, childList: true, characterData: true });
      });
    const start = performance.now();
    const times = Promise.all([shows(/ playouts/), shows(/10,000 playouts/)]);
    if (act === 'open')
      [...el.querySelectorAll('summary')].find((one) => one.textContent === 'Forecast').click();
    else if (act === 'suggested') {
      for (const side of el.querySelectorAll('select')) {
        if (!/As suggested/.test(side.textContent)) continue;
        side.selectedIndex = 0;
        side.dispatchEvent(new Event('change', { bubbles: true }));
      }
    } else {
      const slights = [...el.querySelectorAll('select')].find((one) => /when bought/.test(one.textContent));
      slights.selectedIndex = 0;
      slights.dispatchEvent(new Event('change', { bubbles: true }));
    }
    return times;
  }, act);

const runs = [];
for (let page = 0; page < PAGES; page++) {
  const vault = await openVault('example-vault');
  await vault.open('Scenes/The Grain Petition.md', 'reading');
  await vault.command('run-this-scene');
  const pane = vault.pane('intrigue-scene');
  await pane.getByText('Forecast', { exact: true }).waitFor();
  const run = {};
  run.long = await longTasks(vault.page, async () => {
    [run.first, run.usual] = await timeForecast(pane, 'open');
    // A playout stops once both questions are answered, which here is rarely before the sixth round ends.
    [, run.longest] = await timeForecast(pane, 'few Slights');
    await pane.getByLabel('Slights are dealt').selectOption({ index: 1 });
    await pane.getByText('10,000 playouts').waitFor();
    [, run.suggested] = await timeForecast(pane, 'suggested');
  });
  runs.push(run);
  await vault.close();
}
await closeBrowser();

const time = (name, key, atMost) => ({
  name,
  value: median(runs.map((run) => run[key])),
  unit: 'ms',
  atMost,
});
report(`Forecast of three against two, median of ${PAGES} fresh pages`, [
  time('First estimate', 'first', 200),
  time('10,000 six-round playouts', 'usual', 3000),
  time('The same, with Slights only when bought', 'longest', 3000),
  time('With everyone playing as suggested', 'suggested', 3000),
  { name: 'Tasks over 50 ms', value: median(runs.map(({ long }) => long.length)), atMost: 0 },
]);
