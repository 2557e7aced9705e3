import { clickToPaint, median } from './measure.mjs';

/** Opens the feast's scene in the pane. Each `turn` times an Engage's clicks, its undo and the end of a round. */
export async function timeClicks(vault) {
  const pane = vault.pane('intrigue-scene');
  const button = (name) => pane.getByRole('button', { name, exact: typeof name === 'string' }).first();
  await vault.command('show-scenes');
  await button(/^Log/).click();
  const times = {};
  const timed = async (name, control) => (times[name] ??= []).push(await clickToPaint(button(control)));

  return {
    async turn() {
      await timed('approach', /^Persuade/);
      await pane.getByLabel('Successes', { exact: true }).fill('3');
      await timed('roll', 'Use');
      await timed('effect', /waiting/);
      await timed('confirm', 'Confirm');
      await timed('undo', 'Undo');
      await button('Cancel this turn').click();
      await timed('end round', 'End round');
      await vault.settle();
    },
    medians: () => Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)])),
  };
}
