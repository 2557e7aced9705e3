import type { Feature } from '../feature';
import HomebrewRows from './HomebrewRows.svelte';
import MatchupBlock from './MatchupBlock.svelte';

export const prep: Feature = {
  name: 'Prep',
  blocks: [
    { name: 'intrigue-matchup', View: MatchupBlock, insert: { name: 'Insert matchups' } },
    { name: 'intrigue-homebrew', View: HomebrewRows, insert: { name: 'Insert homebrew list' } },
  ],
};
