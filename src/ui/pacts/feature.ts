import { negotiation } from '../../rules/pacts/negotiation';
import { preparedNegotiation } from '../../rules/pacts/notes';
import { game, type Feature } from '../feature';
import Board from './Board.svelte';
import PactBlock from './PactBlock.svelte';
import PactsBlock from './PactsBlock.svelte';
import Reputation from './Reputation.svelte';
import Setup from './Setup.svelte';

export const pacts: Feature = {
  name: 'Pact magic',
  switch: 'playsPacts',
  game: game({
    system: negotiation,
    icon: 'scroll-text',
    start: 'Start a pact negotiation',
    blurb: 'Vaelora: bargain with a spirit for its service.',
    prepared: preparedNegotiation,
    Setup,
    Board,
    unfinished: ({ phase }) =>
      phase.type === 'answer' || phase.type === 'outcome'
        ? 'The bargain is rolled, but neither signed nor refused.'
        : undefined,
  }),
  blocks: [
    { name: 'intrigue-pact', View: PactBlock },
    { name: 'intrigue-pacts', View: PactsBlock, insert: { name: 'Insert pact list' } },
  ],
  SheetSection: Reputation,
};
