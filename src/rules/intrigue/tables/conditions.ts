import type { Status, Step, Trigger } from '../rows';
import { apply, mood, run, slights } from './steps';

const audience = (offer: string, step: Step): Trigger => ({
  on: 'gained',
  when: ['audience'],
  offer,
  does: [step],
});

export const CONDITIONS: Status[] = [
  {
    id: 'entranced',
    name: 'Entranced',
    text: 'Can’t be hostile to the source. Vulnerable to Charm and Invoke.',
    personal: true,
    tags: ['spiritual', 'emotional'],
    limits: [{ when: ['engage'], unless: ['charm'], warns: true, text: 'can’t be hostile to this target' }],
    triggers: [audience('The audience falls under the same spell as {self}', mood(-1))],
  },
  {
    id: 'suspicious',
    name: 'Suspicious',
    text: '+1 DC to influence them.',
    modifiers: [{ adds: 'defense', amount: 1 }],
  },
  {
    id: 'ashamed',
    name: 'Ashamed',
    text: '−1 die on their next action. Vulnerable to Persuade and Command.',
    lasts: 'next action',
    tags: ['minor', 'emotional'],
    modifiers: [{ adds: 'dice', amount: -1 }],
    triggers: [audience('The audience turns from {self}', mood(-1))],
  },
  {
    id: 'inspired',
    name: 'Inspired',
    text: '+1 die next round.',
    lasts: 'next round',
    tags: ['helpful', 'emotional'],
    modifiers: [{ adds: 'dice', amount: 1 }],
    triggers: [audience('The allies of {self} are Inspired too', apply('inspired', 'allies'))],
  },
  {
    id: 'flustered',
    name: 'Flustered',
    text: 'Loses their next action, or pays a Bond or token. Vulnerable to pressure.',
    lasts: 'next action',
    tags: ['minor', 'emotional'],
    traits: ['hesitates'],
  },
  {
    id: 'unnerved',
    name: 'Unnerved',
    text: '−1 die on rolls of Spirit or Focus.',
    tags: ['minor', 'spiritual', 'emotional'],
    modifiers: [{ adds: 'dice', amount: -1, when: ['spirit', 'focus'] }],
  },
  {
    id: 'distracted',
    name: 'Distracted',
    text: '−1 die to Observe or Defend. Can’t Hold Silence next round.',
    tags: ['minor'],
    modifiers: [{ adds: 'dice', amount: -1, when: ['observe', 'defend'] }],
    limits: [{ when: ['silence'], nextRoundOnly: true, text: 'can’t Hold Silence this round' }],
  },
  {
    id: 'swayed',
    name: 'Swayed',
    text: '−2 DC for the source’s next Engage.',
    once: true,
    personal: true,
    tags: ['minor', 'emotional'],
    traits: ['wavering'],
    modifiers: [{ adds: 'defense', amount: -2 }],
  },
  {
    id: 'fearful',
    name: 'Fearful',
    text: 'Must Defend or leave next round, and can’t Command or Invoke.',
    lasts: 'next round',
    tags: ['emotional'],
    limits: [{ unless: ['defend'], warns: true, text: 'must Defend or leave, and can’t Command or Invoke' }],
  },
  {
    id: 'distrustful',
    name: 'Distrustful',
    text: 'Forms no Bond with the source, and has +1 die to resist them.',
    personal: true,
    tags: ['emotional'],
    traits: ['noNewBonds', 'noDeeperBonds'],
    modifiers: [
      { adds: 'resistance', amount: 1 },
      { adds: 'dice', amount: 1, when: ['defend'] },
    ],
  },
  {
    id: 'shamed',
    name: 'Shamed',
    text: 'Rolls against them gain a die. Bonds with them may be strained.',
    tags: ['emotional'],
    modifiers: [{ adds: 'attackerDice', amount: 1 }],
    triggers: [{ on: 'gained', does: [run('offer_strain')] }],
  },
  {
    id: 'inspired_ally',
    name: 'Inspired (Ally)',
    text: '+1 die against one target, until next round ends.',
    lasts: 'through next round',
    personal: true,
    tags: ['helpful', 'emotional', 'inspired'],
    modifiers: [{ adds: 'dice', amount: 1 }],
  },
];

export const BREAKDOWNS: Status[] = [
  {
    id: 'fractured',
    name: 'Fractured',
    text: 'Can’t form or spend Bonds.',
    traits: ['noNewBonds', 'noDeeperBonds', 'noBondSpends'],
  },
  {
    id: 'haunted',
    name: 'Haunted',
    text: '−2 dice on social rolls.',
    modifiers: [{ adds: 'dice', amount: -2 }],
  },
  {
    id: 'shattered_confidence',
    name: 'Shattered Confidence',
    text: 'Takes a Slight when next targeted.',
    once: true,
    triggers: [{ on: 'targeted', does: [slights(1)] }],
  },
  {
    id: 'withdrawn',
    name: 'Withdrawn',
    text: 'Out of the scene: can’t act or be targeted.',
    traits: ['cannotAct', 'cannotBeTargeted'],
  },
];
