import { prepared } from '../../rules/intrigue/prepared';
import { intrigue as system } from '../../rules/intrigue/system';
import { game, type Feature } from '../feature';
import Board from './Board.svelte';
import { COMMANDS } from './commands';
import Ended from './Ended.svelte';
import { offerExpiries, unfinished } from './ending';
import SheetSection from './lasting/SheetSection.svelte';
import PlayerPane from './players/PlayerPane.svelte';
import { PLAYER_PANE } from './players/recap';
import { SETTINGS } from './settings';
import PreparedBlock from './setup/PreparedBlock.svelte';
import Setup from './setup/Setup.svelte';
import { sceneMenu } from './stage-menu';

export const intrigue: Feature = {
  name: 'Vaelora intrigue',
  game: game({
    system,
    icon: 'drama',
    start: 'Start a social scene',
    blurb: 'Vaelora: rounds of charm, lies and command.',
    prepared,
    Setup,
    Board,
    Ended,
    menu: sceneMenu,
    unfinished,
    beforeEnd: offerExpiries,
  }),
  blocks: [{ name: 'intrigue-scene', View: PreparedBlock }],
  panes: [{ type: PLAYER_PANE, title: 'Player view', icon: 'monitor', opensIn: 'window', View: PlayerPane }],
  commands: COMMANDS,
  settings: SETTINGS,
  SheetSection,
};
