import { plural } from '../../../engine/log';

export const MAX_REPUTATION = 5;
export const MAX_FAVOR = 4;

/** Both sides' dice succeed on 5 or 6. */
export const HITS_ON = 5;

interface Band {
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

/** `5 acts`, `1 day`, or `until paid`. */
export const amount = (count: number, measure: Measure): string =>
  measure === 'until paid' ? measure : plural(count, measure.slice(0, -1));

/** From Volume 2 up, a `perk` carries to the higher rows. */
const service = (volume: string, acts: number, time: number, measure: Measure, perk = '') => ({
  name: `Volume ${volume}`,
  text: `${amount(acts, 'acts')}, or ${amount(time, measure)}. ${perk}`.trim(),
  volume,
  acts,
  time,
  measure,
  perk,
});

const LEAST = service('1', 1, 1, 'scenes', 'Its act is at a lesser tier.');

export const SERVICES = [
  LEAST,
  service('2', 2, 12, 'hours', 'It acts at its full tier.'),
  service('3', 3, 1, 'days'),
  service('4', 4, 3, 'days'),
  service('5', 5, 7, 'days', 'A Greater spirit may hold nothing back.'),
  service('6', 6, 14, 'days'),
  service('7', 7, 30, 'days', 'It may take form among mortals.'),
  service('8', 8, 60, 'days', 'It may act for you unbidden.'),
  service('9+', 10, 1, 'until paid', 'It may raise its powers one tier.'),
];

export const serviceOf = (volume: number) => SERVICES[Math.min(volume, SERVICES.length) - 1] ?? LEAST;

export const perksOf = (volume: number): string =>
  SERVICES.slice(volume > 1 ? 1 : 0, volume)
    .flatMap(({ perk }) => perk || [])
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
