import { prepared } from './rules/prepared';
import { system } from './rules/system';
import { game, type Feature } from '../../ui/feature';
import Board from './ui/Board.svelte';
import { COMMANDS } from './ui/commands';
import Ended from './ui/Ended.svelte';
import { offerExpiries } from './ui/ending';
import SheetSection from './ui/lasting/SheetSection.svelte';
import PlayerPane from './ui/players/PlayerPane.svelte';
import { PLAYER_PANE } from './ui/players/recap';
import { SETTINGS } from './ui/settings';
import PreparedBlock from './ui/setup/PreparedBlock.svelte';
import Setup from './ui/setup/Setup.svelte';
import { sceneMenu } from './ui/stage-menu';
import { createHomebrew } from './homebrew/campaign-rules';
import { homebrewNote } from './homebrew/read';
import { diceScope } from './play/dice-scope';
import { createRelations } from './relations/relations';
import { character } from './rules/notes';
import HomebrewRows from './ui/prep/HomebrewRows.svelte';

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
    beforeEnd: offerExpiries,
  }),
  kinds: [homebrewNote],
  services: [createHomebrew, createRelations],
  characters: {
    kind: character,
    includes: ({ service }, path) => service(createRelations).isCharacter(path),
  },
  diceScope,
  banners: [{ kind: homebrewNote, block: 'intrigue-homebrew', View: HomebrewRows }],
  blocks: [{ name: 'intrigue-scene', View: PreparedBlock }],
  panes: [{ type: PLAYER_PANE, title: 'Player view', icon: 'monitor', opensIn: 'window', View: PlayerPane }],
  commands: COMMANDS,
  settings: SETTINGS,
  SheetSection,
};
