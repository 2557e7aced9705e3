import type { Action, Approach, Option, Pairing, Row } from '../rows';
import { slights } from './steps';

export const ACTIONS: Record<Action, Omit<Row, 'id'>> = {
  engage: { name: 'Engage', text: 'Roll an approach against a DC, then spend the successes on its effects.' },
  defend: { name: 'Defend', text: 'Roll a style and spend the successes on your guard for this round.' },
  observe: { name: 'Observe', text: 'Study one person, and spend the successes on what you learn.' },
  recover: {
    name: 'Recover Composure',
    text: 'Shed Slights and minor conditions, or rejoin after a Falter.',
  },
  shift: { name: 'Shift Focus', text: 'Change target or approach. You lose your setups, and take strain.' },
  silence: { name: 'Hold Silence', text: 'Wait, for +1 die next round. Never two rounds running.' },
};

export const APPROACHES: Approach[] = [
  {
    id: 'charm',
    name: 'Charm',
    action: 'engage',
    pool: ['presence', ['seduction', 'empathy']],
    gentle: true,
    text: 'Win them over with warmth.',
  },
  {
    id: 'deceive',
    name: 'Deceive',
    action: 'engage',
    pool: ['cunning', ['deception', 'subterfuge']],
    text: 'Lie and mislead.',
  },
  {
    id: 'persuade',
    name: 'Persuade',
    action: 'engage',
    pool: ['presence', ['persuasion', 'etiquette']],
    text: 'Argue from reason or duty.',
  },
  {
    id: 'command',
    name: 'Command',
    action: 'engage',
    pool: ['presence', ['command', 'intimidation']],
    text: 'Give orders and threaten.',
  },
  {
    id: 'invoke',
    name: 'Invoke',
    action: 'engage',
    pool: ['spirit', ['rituals', 'theology', 'attune']],
    text: 'Bring the sacred to bear.',
  },
  { id: 'compose', name: 'Compose', action: 'defend', pool: ['focus', 'spirit'], text: 'Keep calm.' },
  {
    id: 'deflect',
    name: 'Deflect',
    action: 'defend',
    pool: ['cunning', 'deception'],
    text: 'Dodge the point.',
  },
  {
    id: 'discredit',
    name: 'Discredit',
    action: 'defend',
    pool: ['presence', ['intimidation', 'command']],
    text: 'Undercut the speaker.',
  },
  {
    id: 'soften',
    name: 'Soften',
    action: 'defend',
    pool: [['wits', 'presence'], 'empathy'],
    text: 'Answer with kindness.',
  },
  {
    id: 'guard',
    name: 'Spiritual Guard',
    action: 'defend',
    pool: ['spirit', ['rituals', 'attune']],
    text: 'Ward your soul.',
  },
  {
    id: 'empathy',
    name: 'Empathy',
    action: 'observe',
    pool: ['wits', 'empathy'],
    text: 'Read their feelings.',
  },
  {
    id: 'insight',
    name: 'Insight',
    action: 'observe',
    pool: ['wits', 'insight'],
    text: 'Read their thinking.',
  },
  {
    id: 'inquire',
    name: 'Inquire',
    action: 'observe',
    pool: ['cunning', 'inquire'],
    text: 'Fish for secrets.',
  },
  {
    id: 'recover',
    name: 'Recover Composure',
    action: 'recover',
    pool: ['focus', 'spirit'],
    text: 'Gather yourself.',
  },
];

export const PAIRINGS: Pairing[] = [
  { id: 'charm', attribute: 'spirit', skill: 'empathy' },
  { id: 'deceive', attribute: 'wits', skill: 'insight' },
  { id: 'persuade', attribute: 'wits', skill: ['rhetoric', 'discipline'] },
  { id: 'command', attribute: 'presence', skill: 'command' },
  { id: 'invoke', attribute: 'spirit', skill: 'theology' },
];

/** Each one sidelines the character until they rejoin. */
export const FALTER_REACTIONS: Option[] = [
  { id: 'withdraw', name: 'Withdraw', text: 'Leave the exchange.', does: [] },
  { id: 'submit', name: 'Submit', text: 'Give in, or confess.', does: [] },
  { id: 'break_down', name: 'Break Down', text: 'Lose all control.', does: [] },
  {
    id: 'lash_out',
    name: 'Lash Out',
    text: 'The aggressor takes a Slight, and so do you.',
    does: [slights(1, 'target'), slights(1)],
  },
];

export const MOMENTUM_SHIFTS: Row[] = [
  { id: 'concede', name: 'Concede or escalate', text: 'An NPC gives way, or raises the stakes.' },
  { id: 'third_party', name: 'Third party', text: 'Someone else steps in.' },
  { id: 'secret', name: 'Secret or ritual', text: 'A secret comes out, or a ritual is completed.' },
];
