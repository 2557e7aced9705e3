import type { Feature } from '../feature';
import { campaignTables } from './invent';
import { askOracle } from './oracle';
import Tray from './Tray.svelte';
import { TRAY } from './tray-rolls.svelte';

export const dice: Feature = {
  name: 'Dice',
  panes: [{ type: TRAY, title: 'Dice tray', icon: 'dices', opensIn: 'sidebar', notes: ['note'], View: Tray }],
  commands: [
    { id: 'show-dice-tray', name: 'Show the dice tray', icon: 'dices', run: (host) => host.showPane(TRAY) },
    { id: 'ask-oracle', name: 'Ask the oracle', icon: 'sparkles', run: askOracle },
  ],
  kinds: [campaignTables],
  defaults: { diceRollerRolls: false },
  settings: [
    {
      key: 'diceRollerRolls',
      name: 'Run Dice Roller’s rolls too',
      desc: 'Rolls that start “dice:” work as they do in that plugin, whenever it is switched off.',
    },
  ],
};
