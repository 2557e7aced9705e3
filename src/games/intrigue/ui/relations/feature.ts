import { character } from '../../rules/notes';
import type { Feature } from '../../../../ui/feature';
import SheetBlock from '../sheet/SheetBlock.svelte';
import BondsBlock from './BondsBlock.svelte';
import LeverageBlock from './LeverageBlock.svelte';
import { showWeb, WEB_PANE } from './web-pane';
import WebBlock from './WebBlock.svelte';
import WebPane from './WebPane.svelte';

export const relations: Feature = {
  name: 'Bonds and Leverage',
  kinds: [character],
  blocks: [
    { name: 'intrigue-bonds', View: BondsBlock, insert: { name: 'Insert Bond table' } },
    { name: 'intrigue-leverage', View: LeverageBlock, insert: { name: 'Insert Leverage table' } },
    { name: 'intrigue-sheet', View: SheetBlock, insert: { name: 'Insert character sheet' } },
    { name: 'intrigue-web', View: WebBlock, insert: { name: 'Insert web of relationships' } },
  ],
  panes: [
    {
      type: WEB_PANE,
      title: 'Web of relationships',
      icon: 'waypoints',
      opensIn: 'tab',
      notes: ['near', 'focus'],
      View: WebPane,
    },
  ],
  commands: [{ id: 'show-web', name: 'Show the web of relationships', icon: 'waypoints', run: showWeb }],
};
