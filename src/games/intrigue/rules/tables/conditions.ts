import type { Status, Step, Trigger } from '../rows';
import { adds, apply, dice, mood, run, slights, status } from './steps';

const audience = (offer: string, step: Step): Trigger => ({
  on: 'gained',
  when: ['audience'],
  offer,
  does: [step],
});

export const CONDITIONS: Status[] = [
  status('entranced', 'Entranced', 'Can’t be hostile to the source. Vulnerable to Charm and Invoke.', {
    personal: true,
    tags: ['spiritual', 'emotional'],
    limits: [{ when: ['engage'], unless: ['charm'], warns: true, text: 'can’t be hostile to this target' }],
    triggers: [audience('The audience falls under the same spell as {self}', mood(-1))],
  }),
  status('suspicious', 'Suspicious', '+1 DC to influence them.', { modifiers: [adds('defense', 1)] }),
  status('ashamed', 'Ashamed', '−1 die on their next action. Vulnerable to Persuade and Command.', {
    lasts: 'next action',
    tags: ['minor', 'emotional'],
    traits: ['easyToObserve'],
    modifiers: [dice(-1)],
    triggers: [audience('The audience turns from {self}', mood(-1))],
  }),
  status('inspired', 'Inspired', '+1 die next round.', {
    lasts: 'next round',
    tags: ['helpful', 'emotional'],
    modifiers: [dice(1)],
    triggers: [audience('The allies of {self} are Inspired too', apply('inspired', 'allies'))],
  }),
  status(
    'flustered',
    'Flustered',
    'Loses their next action, or pays a Bond or token. Vulnerable to pressure.',
    { lasts: 'next action', tags: ['minor', 'emotional'], traits: ['hesitates'] },
  ),
  status('unnerved', 'Unnerved', '−1 die on rolls of Spirit or Focus.', {
    tags: ['minor', 'spiritual', 'emotional'],
    modifiers: [dice(-1, 'spirit', 'focus')],
  }),
  status('distracted', 'Distracted', 'Observe and Defend lose a die. Can’t Hold Silence next round.', {
    tags: ['minor'],
    modifiers: [dice(-1, 'observe', 'defend')],
    limits: [{ when: ['silence'], nextRoundOnly: true, text: 'can’t Hold Silence this round' }],
  }),
  status('swayed', 'Swayed', '−2 DC for the source’s next Engage.', {
    once: true,
    personal: true,
    tags: ['minor', 'emotional'],
    traits: ['wavering', 'easyToObserve'],
    modifiers: [adds('defense', -2)],
  }),
  status('fearful', 'Fearful', 'Can’t Command or Invoke, and must Defend or leave next round.', {
    lasts: 'through next round',
    tags: ['emotional'],
    limits: [
      { when: ['command', 'invoke'], unless: ['shift'], text: 'can’t Command or Invoke' },
      { unless: ['defend'], warns: true, nextRoundOnly: true, text: 'must Defend or leave' },
    ],
  }),
  status('distrustful', 'Distrustful', 'Forms no Bond with the source, and has +1 die to resist them.', {
    personal: true,
    tags: ['emotional'],
    traits: ['noNewBonds', 'noDeeperBonds'],
    modifiers: [adds('resistance', 1), dice(1, 'defend')],
  }),
  status('shamed', 'Shamed', 'Rolls against them gain a die. Bonds with them may be strained.', {
    tags: ['emotional'],
    modifiers: [adds('attackerDice', 1)],
    triggers: [{ on: 'gained', does: [run('offer_strain')] }],
  }),
  status('inspired_ally', 'Inspired (Ally)', '+1 die against one target, until next round ends.', {
    lasts: 'through next round',
    personal: true,
    tags: ['helpful', 'emotional', 'inspired'],
    modifiers: [dice(1)],
  }),
];

export const BREAKDOWNS: Status[] = [
  status('fractured', 'Fractured', 'Can’t form or spend Bonds.', {
    traits: ['noNewBonds', 'noDeeperBonds', 'noBondSpends'],
  }),
  status('haunted', 'Haunted', '−2 dice on social rolls.', { modifiers: [dice(-2)] }),
  status('shattered_confidence', 'Shattered Confidence', 'Takes a Slight when next targeted.', {
    once: true,
    triggers: [{ on: 'targeted', does: [slights(1)] }],
  }),
  status('withdrawn', 'Withdrawn', 'Out of the scene: can’t act or be targeted.', {
    traits: ['cannotAct', 'cannotBeTargeted'],
  }),
];
