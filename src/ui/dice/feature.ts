import type { Feature } from '../feature';
import Tray from './Tray.svelte';

const TRAY = 'intrigue-dice-tray';

export const dice: Feature = {
  name: 'Dice',
  panes: [{ type: TRAY, title: 'Dice tray', icon: 'dices', opensIn: 'sidebar', notes: ['note'], View: Tray }],
  commands: [
    { id: 'show-dice-tray', name: 'Show the dice tray', icon: 'dices', run: (host) => host.showPane(TRAY) },
  ],
};
