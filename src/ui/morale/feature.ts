import { conflict } from '../../rules/morale/conflict';
import { preparedConflict } from '../../rules/morale/notes';
import { game, type Feature } from '../feature';
import Board from './Board.svelte';
import { FORMULA_ROWS } from './formulas';
import MoraleBlock from './MoraleBlock.svelte';
import Setup from './Setup.svelte';

export const morale: Feature = {
  name: 'VERS morale',
  switch: 'playsMorale',
  game: game({
    system: conflict,
    icon: 'flag-off',
    start: 'Start a morale scene',
    blurb: 'VERS: wear down the will to fight.',
    prepared: preparedConflict,
    Setup,
    Board,
  }),
  blocks: [{ name: 'intrigue-morale', View: MoraleBlock, insert: { name: 'Insert morale track' } }],
  settings: FORMULA_ROWS,
};
