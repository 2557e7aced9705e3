import type { Feature } from '../../../../ui/feature';
import HomebrewRows from './HomebrewRows.svelte';
import { lookUp } from '../../../../ui/reference/look-up';
import MatchupBlock from './MatchupBlock.svelte';

export const prep: Feature = {
  name: 'Prep',
  blocks: [
    { name: 'intrigue-matchup', View: MatchupBlock, insert: { name: 'Insert matchups' } },
    { name: 'intrigue-homebrew', View: HomebrewRows, insert: { name: 'Insert homebrew list' } },
  ],
  commands: [{ id: 'look-up-rule', name: 'Look up a rule', icon: 'book-open', run: lookUp }],
};
