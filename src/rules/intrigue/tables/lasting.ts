// What a character carries from one scene to the next.
import type { Option, Status } from '../rows';
import { bond, run, slights } from './steps';

export const TRAUMAS: Status[] = [
  {
    id: 'anxious',
    name: 'Anxious',
    text: '−1 die once two people have Engaged you in a scene.',
    modifiers: [{ adds: 'dice', amount: -1, when: ['outnumbered'] }],
  },
  {
    id: 'distrustful',
    name: 'Distrustful',
    text: 'Forms no new Bond unless the GM grants it.',
    traits: ['noNewBonds'],
  },
  {
    id: 'guilt_ridden',
    name: 'Guilt-Ridden',
    text: 'Spending a Bond costs a Slight.',
    triggers: [{ on: 'spentBond', does: [slights(1)] }],
  },
  {
    id: 'jaded',
    name: 'Jaded',
    text: 'Can’t be Inspired, and gains nothing from Charm.',
    blocks: ['inspired'],
    spurns: ['charm'],
  },
  {
    id: 'shamebound',
    name: 'Shamebound',
    text: 'A Falter may bring an old shame to the surface.',
    triggers: [
      {
        on: 'faltered',
        offer: 'An old shame of {self} surfaces',
        does: [{ do: 'narrate', text: 'An old shame surfaces, and others may sense it.' }],
      },
    ],
  },
];

export const MARKS: Status[] = [
  {
    id: 'gossip',
    name: 'Gossip',
    text: '+1 DC where reputation matters, until cleared.',
    modifiers: [{ adds: 'dc', amount: 1, if: 'Reputation matters' }],
  },
  {
    id: 'shared_dreams',
    name: 'Shared Dreams',
    text: '+1 die on the next roll of Spirit or Focus.',
    once: true,
    modifiers: [{ adds: 'dice', amount: 1, when: ['spirit', 'focus'] }],
  },
];

export const FALLOUT: Status[] = [
  {
    id: 'bitterness',
    name: 'Bitterness',
    text: '+1 die to resist them, and your Bond with them can’t grow.',
    traits: ['noNewBonds', 'noDeeperBonds'],
    modifiers: [
      { adds: 'resistance', amount: 1 },
      { adds: 'dice', amount: 1, when: ['defend'] },
    ],
  },
  {
    id: 'resigned',
    name: 'Resigned',
    text: 'Lose a Bond with them, or take a Slight if you have none.',
    triggers: [{ on: 'gained', does: [run('lose_bond')] }],
  },
  {
    id: 'lingering_hurt',
    name: 'Lingering Hurt',
    text: 'Gain a trauma.',
    triggers: [{ on: 'gained', does: [run('trauma')] }],
  },
  {
    id: 'denial',
    name: 'Denial',
    text: '+1 DC against them in your next conflict.',
    lasts: 'scene',
    tags: ['minor'],
    modifiers: [{ adds: 'dc', amount: 1, when: ['engage'] }],
  },
  {
    id: 'closeness',
    name: 'Closeness Through Pain',
    text: 'If both choose it, each gains a Bond and takes a Slight.',
    traits: ['mutual'],
    triggers: [{ on: 'gained', does: [bond(1), slights(1)] }],
  },
  { id: 'own_words', name: 'Their own words', text: 'The players say what mark it leaves.' },
];

export const FALLOUT_RESOLUTIONS = {
  apology: 'an apology, the truth or forgiveness',
  ritual: 'ritual, shared danger or intimacy',
  bond: 'burning a Bond each',
};

export const BOND_GAINS = {
  vulnerability: 'a moment of vulnerability',
  hardship: 'hardship survived together',
  forgiveness: 'forgiveness',
};

export const LEVERAGE_GAINS = {
  secret: 'a secret discovered',
  witness: 'a breakdown or betrayal witnessed',
  rite: 'a binding rite',
  debt: 'a debt called in',
};

export const ENTANGLEMENTS: Status[] = [
  {
    id: 'tender',
    name: 'Tender',
    text: 'Each gains a Bond, and +1 die with Charm or Empathy on the other.',
    modifiers: [{ adds: 'dice', amount: 1, when: ['charm', 'empathy'] }],
    triggers: [{ on: 'gained', does: [bond(1)] }],
  },
  {
    id: 'secret',
    name: 'Secret',
    text: '+1 die to lie about it. When one Falters, the other takes a Slight.',
    modifiers: [
      {
        adds: 'dice',
        amount: 1,
        when: ['deceive', 'deception'],
        against: 'others',
        if: 'Lying about the relationship',
      },
    ],
    triggers: [{ on: 'faltered', against: 'anyone', does: [slights(1, 'target')] }],
  },
  {
    id: 'volatile',
    name: 'Volatile',
    text: '+1 die when driven by jealousy, lust or rage. A betrayer gains a trauma.',
    modifiers: [{ adds: 'dice', amount: 1, against: 'anyone', if: 'Jealousy, lust or rage' }],
    triggers: [{ on: 'betrayed', does: [run('trauma', 'target')] }],
  },
  {
    id: 'one_sided',
    name: 'One-Sided',
    text: 'Bonds start at 2 and 0. The lover has +1 die to Observe the other, and −1 to hurt them.',
    traits: ['oneSided'],
    modifiers: [
      { adds: 'dice', amount: 1, when: ['observe'] },
      { adds: 'dice', amount: -1, against: 'anyone', if: 'Might hurt the beloved' },
    ],
  },
  {
    id: 'spiritual',
    name: 'Spiritual',
    text: 'Lend a Spirit die once a scene. A Breakdown strikes both.',
    traits: ['lendsSpirit', 'sharesBreakdowns'],
  },
];

export const DOWNTIME: Option[] = [
  {
    id: 'soothing_touch',
    name: 'Soothing Touch',
    text: 'Remove 2 Slights, or clear a minor condition.',
    does: [slights(-2)],
    instead: [{ do: 'clear', status: 'minor' }],
  },
  {
    id: 'shared_dreams',
    name: 'Shared Dreams',
    text: '+1 die on your next roll of Spirit or Focus.',
    does: [{ do: 'mark', status: 'shared_dreams' }],
  },
  {
    id: 'whispers',
    name: 'Whispers in the Dark',
    text: 'Ask one hard question, and get a true answer.',
    does: [],
  },
  {
    id: 'intimate_tangle',
    name: 'Intimate Tangle',
    text: 'Regain a Bond that you spent. Once a session.',
    does: [run('regain_bond')],
    oncePerSession: true,
  },
  {
    id: 'bound_by_breath',
    name: 'Bound by Breath',
    text: 'Share a vow. Keeping it earns each a Bond or Leverage.',
    does: [run('shared_vow')],
  },
];
