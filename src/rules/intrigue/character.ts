import { phrase, who } from '../log';
import { count, entries, flag, kind, link, stats, text, type Range, type SheetOf } from '../properties';

export const ATTRIBUTES = ['might', 'agility', 'fortitude', 'wits', 'focus', 'presence', 'spirit', 'cunning'];

export const SKILLS = [
  'attune',
  'command',
  'deception',
  'discipline',
  'empathy',
  'etiquette',
  'inquire',
  'insight',
  'intimidation',
  'persuasion',
  'rhetoric',
  'rituals',
  'seduction',
  'subterfuge',
  'theology',
];

export const MAX_BOND = 5;

// Stats run 1–5. The slack allows a monster, and still catches a D&D score.
const ATTRIBUTE: Range = { min: 0, max: 10, group: 'attributes' };
const SKILL: Range = { ...ATTRIBUTE, group: 'skills' };

export const character = kind({
  id: 'character',
  marks: [...ATTRIBUTES, 'pool', 'bonds', 'leverage'],
  properties: {
    stats: stats({
      ...Object.fromEntries(ATTRIBUTES.map((name) => [name, ATTRIBUTE])),
      ...Object.fromEntries(SKILLS.map((name) => [name, SKILL])),
      wits: { ...ATTRIBUTE, also: ['wit'] },
      pool: { min: 1, max: 30 },
      dc: { min: 1, max: 9, label: 'DC' },
      face: { min: 1, max: 20 },
    }),
    player: flag(),
    slights: count({ min: 0, max: 999 }),
    bonds: entries(
      { with: link(), rating: count({ min: 0, max: MAX_BOND }, 1), strained: flag() },
      { key: ['with'], shorthand: 'rating', title: (bond) => phrase`Bond with ${who(bond.with)}` },
    ),
    leverage: entries(
      { over: link(), secret: text(), burned: flag(), fake: flag({ label: 'false' }) },
      {
        key: ['over', 'secret'],
        title: (token) => phrase`Leverage over ${who(token.over)}, “${token.secret}”`,
      },
    ),
  },
});

export type Character = SheetOf<typeof character>;
export type Bond = Character['bonds'][string];
export type Token = Character['leverage'][string];
