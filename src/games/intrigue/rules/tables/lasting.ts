// What a character carries from one scene to the next.
import type { Option, Status } from '../rows';
import { adds, bond, dice, run, slights, status } from './steps';

export const TRAUMAS: Status[] = [
  status('anxious', 'Anxious', '−1 die once two people have Engaged you in a scene.', {
    modifiers: [dice(-1, 'outnumbered')],
  }),
  status('distrustful', 'Distrustful', 'Forms no new Bond unless the GM grants it.', {
    traits: ['noNewBonds'],
  }),
  status('guilt_ridden', 'Guilt-Ridden', 'Spending a Bond costs a Slight.', {
    triggers: [{ on: 'spentBond', does: [slights(1)] }],
  }),
  status('jaded', 'Jaded', 'Can’t be Inspired, and gains nothing from Charm.', {
    blocks: ['inspired'],
    spurns: ['charm'],
  }),
  status('shamebound', 'Shamebound', 'A Falter may bring an old shame to the surface.', {
    triggers: [
      {
        on: 'faltered',
        offer: 'An old shame of {self} surfaces',
        does: [{ do: 'narrate', text: 'An old shame surfaces, and others may sense it.' }],
      },
    ],
  }),
];

export const MARKS: Status[] = [
  status('gossip', 'Gossip', '+1 DC where reputation matters, until cleared.', {
    modifiers: [{ adds: 'dc', amount: 1, if: 'Reputation matters' }],
  }),
  status('shared_dreams', 'Shared Dreams', '+1 die on the next roll of Spirit or Focus.', {
    once: true,
    modifiers: [dice(1, 'spirit', 'focus')],
  }),
];

export const FALLOUT: Status[] = [
  status('bitterness', 'Bitterness', '+1 die to resist them, and your Bond with them can’t grow.', {
    traits: ['noNewBonds', 'noDeeperBonds'],
    modifiers: [adds('resistance', 1), dice(1, 'defend')],
  }),
  status('resigned', 'Resigned', 'Lose a Bond with them, or take a Slight if you have none.', {
    triggers: [{ on: 'gained', does: [run('lose_bond')] }],
  }),
  status('lingering_hurt', 'Lingering Hurt', 'Gain a trauma.', {
    triggers: [{ on: 'gained', does: [run('trauma')] }],
  }),
  status('denial', 'Denial', '+1 DC against them in your next conflict.', {
    lasts: 'scene',
    tags: ['minor'],
    modifiers: [adds('dc', 1, 'engage')],
  }),
  status('closeness', 'Closeness Through Pain', 'If both choose it, each gains a Bond and takes a Slight.', {
    traits: ['mutual'],
    triggers: [{ on: 'gained', does: [bond(1), slights(1)] }],
  }),
  status('own_words', 'Their own words', 'The players say what mark it leaves.', { tags: ['minor'] }),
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
  status('tender', 'Tender', 'Each gains a Bond, and +1 die with Charm or Empathy on the other.', {
    modifiers: [dice(1, 'charm', 'empathy')],
    triggers: [{ on: 'gained', does: [bond(1)] }],
  }),
  status('secret', 'Secret', '+1 die to lie about it. When one Falters, the other takes a Slight.', {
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
  }),
  status('volatile', 'Volatile', '+1 die when driven by jealousy, lust or rage. A betrayer gains a trauma.', {
    modifiers: [{ adds: 'dice', amount: 1, against: 'anyone', if: 'Jealousy, lust or rage' }],
    triggers: [{ on: 'betrayed', does: [run('trauma', 'target')] }],
  }),
  status(
    'one_sided',
    'One-Sided',
    'Bonds start at 2 and 0. The lover has +1 die to Observe the other, and −1 to hurt them.',
    {
      traits: ['oneSided'],
      modifiers: [
        dice(1, 'observe'),
        { adds: 'dice', amount: -1, against: 'anyone', if: 'Might hurt the beloved' },
      ],
    },
  ),
  status('spiritual', 'Spiritual', 'Lend a Spirit die once a scene. A Breakdown strikes both.', {
    traits: ['lendsSpirit', 'sharesBreakdowns'],
  }),
];

export const DOWNTIME: Option[] = [
  {
    id: 'soothing_touch',
    name: 'Soothing Touch',
    text: 'Shed 2 Slights or one minor condition.',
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
