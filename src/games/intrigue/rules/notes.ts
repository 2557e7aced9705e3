import { phrase, who } from '../../../engine/log';
import {
  count,
  entries,
  flag,
  kind,
  link,
  list,
  oneOf,
  stats,
  text,
  type Range,
  type SheetOf,
} from '../../../engine/note-schema';
import { ownStats } from './own-stats';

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

/** All that a minor NPC needs, at the usual values. */
export const MINOR_NPC: Record<string, number> = { pool: 6, dc: 2, face: 4 };
export const MINOR_STATS = Object.keys(MINOR_NPC);

/** What the GM keeps about an NPC, for when an Observe effect asks. */
export const SECRETS = ['feels', 'fears', 'hides', 'weak_to'] as const;
export type Secret = (typeof SECRETS)[number];

// Stats run 1–5. The slack allows a monster, and still catches a D&D score.
const ATTRIBUTE: Range = { min: 0, max: 10, group: 'attributes' };
const SKILL: Range = { ...ATTRIBUTE, group: 'skills' };

export const character = kind({
  id: 'character',
  marks: [...ATTRIBUTES, ...MINOR_STATS, 'bonds', 'leverage', 'known_secrets', 'false_beliefs'],
  judge: ownStats(ATTRIBUTES, SKILLS, MINOR_STATS),
  properties: {
    stats: stats({
      ...Object.fromEntries(ATTRIBUTES.map((name) => [name, ATTRIBUTE])),
      ...Object.fromEntries(SKILLS.map((name) => [name, SKILL])),
      wits: { ...ATTRIBUTE, also: ['wit'] },
      pool: { min: 1, max: 30 },
      dc: { min: 1, max: 9, label: 'DC' },
      face: { min: 1, max: 20 },
    }),
    player: flag({ orName: true }),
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
    // These names are long on purpose: many notes already use `traumas`, `fallout` or `vows` for prose.
    social_traumas: list(text()),
    social_marks: list(text()),
    emotional_fallout: entries(
      { with: link(), effect: text(), words: text(), resolved: flag() },
      {
        key: ['with', 'effect'],
        title: (fallout) => phrase`Fallout with ${who(fallout.with)}, ${fallout.effect}`,
      },
    ),
    romantic_entanglements: entries(
      {
        with: link(),
        type: text(),
        /** The one who is loved in a One-Sided entanglement. */
        beloved: flag(),
        /** The Bond that an entanglement gives comes only once. */
        rewarded: flag(),
        bonds_spent: count({ min: 0, max: 999 }),
        ended: flag(),
      },
      { key: ['with'], title: (love) => phrase`Entanglement with ${who(love.with)}` },
    ),
    sworn_vows: entries(
      { by: link(), to: link(), words: text(), shared: flag(), kept: flag(), broken: flag() },
      {
        key: ['by', 'to', 'words'],
        title: (vow) => phrase`Vow by ${who(vow.by)} to ${who(vow.to)}, “${vow.words}”`,
      },
    ),
    known_secrets: entries(
      { about: link(), secret: text(), topic: oneOf(SECRETS) },
      {
        key: ['about', 'secret'],
        title: (known) => phrase`Secret of ${who(known.about)}, “${known.secret}”`,
      },
    ),
    false_beliefs: entries(
      { from: link(), belief: text(), exposed: flag() },
      { key: ['from', 'belief'], title: (lie) => phrase`Lie by ${who(lie.from)}, “${lie.belief}”` },
    ),
    used_this_session: list(text()),
    abilities: list(text({ isName: true }), { common: true }),
    faction: list(text(), { common: true, bare: true }),
    wants: list(text(), { common: true, bare: true }),
    temperament: text({ common: true }),
    feels: list(text(), { common: true, bare: true }),
    fears: list(text(), { common: true, bare: true }),
    hides: list(text(), { common: true, bare: true }),
    weak_to: list(text(), { common: true, bare: true }),
  },
});

export type Character = SheetOf<typeof character>;
export type Token = Character['leverage'][string];
export type Love = Character['romantic_entanglements'][string];
