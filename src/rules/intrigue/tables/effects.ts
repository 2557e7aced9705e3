import type { Effect } from '../rows';
import { apply, bond, mood, run, slights } from './steps';

const raiseDc = (style: string): Effect => ({
  id: `${style}.dc`,
  cost: 1,
  text: '+1 to your DC this round',
  does: [apply('guarded')],
  repeatable: true,
});

export const EFFECTS: Effect[] = [
  {
    id: 'charm.soothe',
    cost: 1,
    text: 'Remove a Slight from either of you',
    does: [slights(-1, 'either')],
    repeatable: true,
  },
  { id: 'charm.detail', cost: 1, text: 'Learn something of how they feel', reveals: 'feels' },
  { id: 'charm.bond', cost: 2, text: 'Form or deepen a Bond', does: [bond(1, 'either')], oncePerScene: true },
  {
    id: 'charm.unopposed',
    cost: 2,
    text: 'Your next Engage ignores their Defend',
    does: [apply('unopposed')],
  },
  {
    id: 'charm.condition',
    cost: 3,
    text: 'Leave them Entranced or Swayed',
    does: [apply(['entranced', 'swayed'], 'target')],
  },
  { id: 'charm.friend', cost: 3, text: 'Make a friend of someone neutral, for the scene' },

  {
    id: 'deceive.conceal',
    cost: 1,
    text: 'Hide your aim: they Observe you at −1 die',
    does: [apply('misled', 'target')],
  },
  { id: 'deceive.blame', cost: 2, text: 'Pin the blame on someone else' },
  {
    id: 'deceive.condition',
    cost: 2,
    text: 'Leave them Suspicious or Distracted',
    does: [apply(['suspicious', 'distracted'], 'target')],
  },
  { id: 'deceive.belief', cost: 3, text: 'Plant a false belief or memory' },
  {
    id: 'deceive.undermine',
    cost: 3,
    text: '−2 dice on their next Engage with anyone else',
    does: [apply('undermined', 'target')],
  },
  { id: 'deceive.leverage', cost: 3, text: 'Gain false Leverage', does: [{ do: 'leverage', fake: true }] },

  { id: 'persuade.dc', cost: 1, text: '−1 DC on your next Engage with them', does: [apply('groundwork')] },
  { id: 'persuade.inspire', cost: 2, text: 'Leave an ally Inspired', does: [apply('inspired', 'ally')] },
  { id: 'persuade.delay', cost: 2, text: 'Talk them into waiting' },
  { id: 'persuade.goal', cost: 3, text: 'Find common cause, for the scene' },
  {
    id: 'persuade.ashamed',
    cost: 3,
    text: 'Show up their hypocrisy: they are Ashamed',
    does: [apply('ashamed', 'target')],
  },
  { id: 'persuade.crowd', cost: 3, text: 'Warm the onlookers to your side', does: [mood(1)] },

  {
    id: 'command.hesitate',
    cost: 1,
    text: 'They lose their next action, or pay a Bond or token',
    does: [apply('hesitating', 'target')],
  },
  { id: 'command.obey', cost: 2, text: 'A lesser NPC obeys or backs off', requires: 'lesser' },
  {
    id: 'command.condition',
    cost: 2,
    text: 'Leave them Flustered or Ashamed',
    does: [apply(['flustered', 'ashamed'], 'target')],
  },
  {
    id: 'command.slight',
    cost: 3,
    text: 'Inflict a Slight, even on a miss',
    does: [slights(1, 'target')],
    onMiss: true,
  },
  { id: 'command.group', cost: 3, text: 'Decide how a group reacts' },
  {
    id: 'command.falter',
    cost: 4,
    text: 'A wavering target submits or Falters',
    does: [run('falter', 'target')],
    requires: 'wavering',
  },

  { id: 'invoke.unnerved', cost: 1, text: 'Leave them Unnerved', does: [apply('unnerved', 'target')] },
  {
    id: 'invoke.test',
    cost: 2,
    text: 'They pass a Spirit test or are Entranced',
    does: [run('spiritual_test', 'target')],
  },
  { id: 'invoke.vow', cost: 2, text: 'Make them swear a vow', does: [run('vow', 'target')] },
  {
    id: 'invoke.condition',
    cost: 3,
    text: 'Leave them Distrustful or Fearful',
    does: [apply(['distrustful', 'fearful'], 'target')],
  },
  { id: 'invoke.response', cost: 3, text: 'Something from beyond answers' },
  {
    id: 'invoke.bind',
    cost: 4,
    text: 'Bind them with an oath, and gain Leverage',
    does: [run('vow', 'target'), { do: 'leverage' }],
  },

  raiseDc('compose'),
  { id: 'compose.slight', cost: 1, text: 'Remove a Slight', does: [slights(-1)], repeatable: true },
  {
    id: 'compose.block',
    cost: 2,
    text: 'Block a condition this round',
    does: [apply('condition_blocked')],
    repeatable: true,
  },
  { id: 'compose.die', cost: 2, text: '+1 die next round', does: [apply('centred')] },
  {
    id: 'compose.stillness',
    cost: 3,
    text: '+2 to your DC next round, unless you Engage',
    does: [apply('stillness')],
  },

  raiseDc('deflect'),
  {
    id: 'deflect.conceal',
    cost: 1,
    text: 'The attacker can’t Observe you next round',
    does: [apply('shut_out', 'target')],
  },
  {
    id: 'deflect.redirect',
    cost: 2,
    text: 'Pass a Slight on to someone else this round',
    does: [{ do: 'apply', status: 'scapegoat', aboutOther: true }],
  },
  {
    id: 'deflect.leverage',
    cost: 2,
    text: 'Gain false Leverage over the attacker',
    does: [{ do: 'leverage', fake: true }],
  },
  {
    id: 'deflect.shadows',
    cost: 3,
    text: '−1 die on the attacker’s next action',
    does: [apply('wrong_footed', 'target')],
  },

  raiseDc('discredit'),
  {
    id: 'discredit.success',
    cost: 1,
    text: '−1 success on the attacker’s next Engage',
    does: [apply('discredited', 'target')],
  },
  {
    id: 'discredit.flustered',
    cost: 2,
    text: 'The attacker is Flustered if they miss you',
    does: [apply('retort')],
  },
  { id: 'discredit.silence', cost: 2, text: 'Shut the attacker up for a moment' },
  {
    id: 'discredit.free',
    cost: 3,
    text: 'Observe or Shift Focus at once, for free',
    does: [apply('free_action')],
  },

  raiseDc('soften'),
  {
    id: 'soften.reduce',
    cost: 1,
    text: 'Take one Slight fewer this round',
    does: [apply('softened')],
    repeatable: true,
  },
  { id: 'soften.truth', cost: 2, text: 'Learn what the attacker really feels', reveals: 'feels' },
  {
    id: 'soften.swayed',
    cost: 2,
    text: 'An attacker who has a Bond with you is Swayed',
    does: [apply('swayed', 'target')],
    requires: 'bonded',
  },
  {
    id: 'soften.peace',
    cost: 3,
    text: 'Remove a Slight from you and from the attacker',
    does: [slights(-1), slights(-1, 'target')],
    repeatable: true,
  },

  raiseDc('guard'),
  {
    id: 'guard.invoke',
    cost: 1,
    text: 'The attacker Invokes at −1 die next round',
    does: [apply('warded_off', 'target')],
  },
  { id: 'guard.block', cost: 2, text: 'Block every spiritual condition this round', does: [apply('warded')] },
  {
    id: 'guard.shield',
    cost: 2,
    text: 'Shield an ally from a Slight this round',
    does: [apply('shielded', 'ally')],
    repeatable: true,
  },
  { id: 'guard.veil', cost: 3, text: 'Disturb the Veil' },

  { id: 'empathy.state', cost: 1, text: 'Learn how they feel', reveals: 'feels' },
  { id: 'empathy.weakness', cost: 2, text: 'Learn which approach works on them', reveals: 'weak_to' },
  { id: 'empathy.contradiction', cost: 2, text: 'Notice where words and feelings differ', reveals: 'feels' },
  { id: 'empathy.bond', cost: 3, text: 'Form a Bond of 1 with them', does: [bond(1)], requires: 'unbonded' },
  { id: 'empathy.dc', cost: 3, text: '−1 DC against them for the scene', does: [apply('understanding')] },

  { id: 'insight.truthful', cost: 1, text: 'Learn whether they are honest this round', reveals: 'hides' },
  { id: 'insight.falsehood', cost: 2, text: 'Catch an earlier lie', reveals: 'hides' },
  { id: 'insight.hiding', cost: 2, text: 'Learn what they are hiding', reveals: 'hides' },
  { id: 'insight.topic', cost: 3, text: 'Learn what subject would make them Falter', reveals: 'fears' },
  {
    id: 'insight.success',
    cost: 3,
    text: '+1 success when you next Persuade or Deceive them',
    does: [apply('counter_rhetoric')],
  },

  {
    id: 'inquire.question',
    cost: 1,
    text: 'Ask a pointed question: the GM gives something away',
    reveals: 'hides',
  },
  {
    id: 'inquire.leverage',
    cost: 2,
    text: 'Gain Leverage next round',
    does: [apply('opportunity')],
    reveals: 'hides',
  },
  { id: 'inquire.fear', cost: 2, text: 'Learn what they dread coming out', reveals: 'fears' },
  { id: 'inquire.alliance', cost: 3, text: 'Uncover a hidden tie or alliance', reveals: 'hides' },
  {
    id: 'inquire.suspicious',
    cost: 3,
    text: 'Make them Suspicious of someone else',
    does: [{ do: 'apply', status: 'suspicious', to: 'target', aboutOther: true }],
  },

  { id: 'recover.slight', cost: 1, text: 'Remove a Slight', does: [slights(-1)], repeatable: true },
  {
    id: 'recover.clear',
    cost: 1,
    text: 'Clear a minor condition',
    does: [{ do: 'clear', status: 'minor' }],
    repeatable: true,
  },
  { id: 'recover.poise', cost: 0, text: 'Regain your poise', successes: 3 },
];
