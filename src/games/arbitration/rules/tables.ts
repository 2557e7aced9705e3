// The game's tables and procedures. A band holds every total from its `from` up to the band before it.
export const VALIDITY = [
  { name: 'Validity 5 or more', text: 'Two dice join the pool.', from: 5, dice: 2 },
  { name: 'Validity 1 to 4', text: 'One die joins the pool.', from: 1, dice: 1 },
  {
    name: 'Validity 0 or less',
    text: 'No dice. Below 0, a party that staked loses that much Reputation.',
    from: -Infinity,
    dice: 0,
  },
] as const;

/** `property` is where an arbitration's note says what that outcome leads to. */
export const OUTCOMES = [
  {
    name: 'Mutual Understanding',
    text: 'A final total of 15 or more.',
    from: 15,
    property: 'if_understanding',
  },
  { name: 'Impasse', text: 'A final total of 8 to 14.', from: 8, property: 'if_impasse' },
  { name: 'Schism', text: 'A final total of 7 or less.', from: -Infinity, property: 'if_schism' },
] as const;

/** Every roll starts from 2d6. */
export const BASE_DICE = 2;

export const RULES = {
  gather: {
    name: 'Gather information',
    text: 'A party that lacks a fact may halt once to find it. On the next visit they must finish.',
  },
  stake: {
    name: 'Stake your Reputation',
    text: 'Each LP, up to Reputation, adds 1 to every roll. Negative validity then costs that much Reputation.',
  },
  validate: {
    name: 'Validate',
    text: 'Roll 2d6 for each fact and faction. A fact’s validity is the sum of its rolls less their difficulties.',
  },
  arbitrate: { name: 'Arbitrate', text: 'Add up 2d6, the pool’s dice and the stake.' },
  persuasion: {
    name: 'Persuasion roll',
    text: '2d6 plus Reputation must reach the difficulty. One WP, spent first, adds 1.',
  },
  trade: {
    name: 'Trade',
    text: 'Parties in one hex trade at any time, with both players present. Markets open in the Prepare Phase; only the Flea Market buys information.',
  },
  rumour: {
    name: 'Rumour',
    text: 'It belongs to a hex and may be false. Share it at any distance, or spread it face up in the Prepare Phase.',
  },
};

export const bandOf = <Band extends { from: number }>(table: readonly Band[], total: number): Band =>
  table.find(({ from }) => total >= from) as Band;
