// Whether `dice:` rolls are ours to run. They never are while the Dice Roller plugin is running.
import { MarkdownView, type Events, type Plugin } from 'obsidian';
import type { SettingsReader } from '../../play/services';

export const runsDiceRollers = ({ settings }: SettingsReader): boolean =>
  Boolean(settings().diceRollerRolls) && !('DiceRoller' in window);

/** Draws every open note again when that changes. */
export function followDiceRoller(plugin: Plugin, host: SettingsReader): void {
  const { workspace } = plugin.app;
  let runs = runsDiceRollers(host);

  function follow(): void {
    if (runs === runsDiceRollers(host)) return;
    runs = !runs;
    workspace.updateOptions();
    for (const { view } of workspace.getLeavesOfType('markdown'))
      if (view instanceof MarkdownView) view.previewMode.rerender(true);
  }

  plugin.register(host.onSettings(follow));
  // It may announce itself just before it sets or deletes its global.
  for (const event of ['dice-roller:loaded', 'dice-roller:unloaded'])
    plugin.registerEvent((workspace as Events).on(event, () => queueMicrotask(follow)));
}
