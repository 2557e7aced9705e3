export const MAX_REPUTATION = 5;
export const MAX_FAVOR = 4;

/** Both sides' dice succeed on 5 or 6. */
export const HITS_ON = 5;

export interface Band {
  name: string;
  text: string;
  /** The lowest Reputation in the band. */
  from: number;
  /** What it adds to a pact's Volume. */
  volume: number;
}

const HUNTED: Band = {
  name: 'Hunted',
  text: 'Few spirits will deal at all, and some work against you.',
  from: -MAX_REPUTATION,
  volume: -2,
};

export const REPUTATION: Band[] = [
  { name: 'Legendary', text: 'Spirits seek you out, and Greater ones honour you.', from: 5, volume: 2 },
  { name: 'Trusted', text: 'Spirits give freely and will bend on terms.', from: 3, volume: 1 },
  { name: 'Respected', text: 'Spirits believe you, and want a fair trade.', from: 1, volume: 0 },
  { name: 'Neutral', text: 'To spirits you are one more mortal.', from: 0, volume: 0 },
  { name: 'Distrusted', text: 'Wary spirits give less or ask more.', from: -2, volume: -1 },
  { name: 'Notorious', text: 'Spirits may turn you away unless richly paid.', from: -4, volume: -1 },
  HUNTED,
];

export const bandOf = (reputation: number): Band =>
  REPUTATION.find(({ from }) => reputation >= from) ?? HUNTED;

/** From Favor 1 up. */
export const FAVORS = [
  { name: 'Small', text: 'An errand, a trinket, a drop of blood, an hour’s work.' },
  { name: 'Significant', text: 'A treasure, a hard concession, a week’s work, a small magical debt.' },
  { name: 'Major', text: 'A limb, a great relic, servitude, a year’s debt, a life at risk.' },
  { name: 'Monumental', text: 'A loss for ever: a soul, a people’s welfare, your future.' },
];

/** From Tier 1 up. */
export const TIERS = ['Imprint', 'Lesser', 'Simple', 'Complex', 'Greater', 'Archspirit'];

/** What a spirit's service is counted in. */
export const MEASURES = ['acts', 'scenes', 'hours', 'days', 'until paid'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Service {
  name: string;
  /** What this Volume allows. From Volume 2 up, the higher ones allow it too. */
  text: string;
  acts: number;
  time: number;
  measure: Measure;
}

const LEAST: Service = {
  name: 'Volume 1',
  text: 'Its act is at a lesser tier.',
  acts: 1,
  time: 1,
  measure: 'scenes',
};

export const SERVICES: Service[] = [
  LEAST,
  { name: 'Volume 2', text: 'It acts at its full tier.', acts: 2, time: 12, measure: 'hours' },
  { name: 'Volume 3', text: '', acts: 3, time: 1, measure: 'days' },
  { name: 'Volume 4', text: '', acts: 4, time: 3, measure: 'days' },
  { name: 'Volume 5', text: 'A Greater spirit may hold nothing back.', acts: 5, time: 7, measure: 'days' },
  { name: 'Volume 6', text: '', acts: 6, time: 14, measure: 'days' },
  { name: 'Volume 7', text: 'It may take form among mortals.', acts: 7, time: 30, measure: 'days' },
  { name: 'Volume 8', text: 'It may act for you unbidden.', acts: 8, time: 60, measure: 'days' },
  { name: 'Volume 9+', text: 'It may raise its powers one tier.', acts: 10, time: 1, measure: 'until paid' },
];

export const serviceOf = (volume: number): Service =>
  SERVICES[Math.min(volume, SERVICES.length) - 1] ?? LEAST;

export const perksOf = (volume: number): string =>
  SERVICES.slice(volume > 1 ? 1 : 0, volume)
    .flatMap(({ text }) => text || [])
    .join(' ');

export const OUTCOMES = {
  success: { name: 'Success', text: 'The spirit serves for Favor + margin + the Reputation modifier.' },
  refusal: { name: 'Refusal', text: 'There is no pact. The spirit may leave, or look for revenge.' },
  twisted: { name: 'Twisted pact', text: 'The spirit asks one more Favor, and serves for one less.' },
  broken: {
    name: 'Broken pact',
    text: 'All that the pact granted ends, and the spirit may seize its due by force.',
  },
};
