// An archetype at a rank fills in a character. A campaign adds its own in a note.
import { phrase } from '../../../engine/log';
import { entries, kind, list, oneOf, text, type SheetOf } from '../../../engine/note-schema';
import { spelling } from '../../../notes/sheet/locate';
import { quoted } from '../../../notes/sheet/read-value';
import { typedItems } from '../../../notes/sheet/typed-list';
import { ATTRIBUTES, MINOR_STATS, SKILLS, type Character } from '../rules/notes';
import { SOCIAL } from '../rules/own-stats';
import type { Rulebook } from '../rules/rulebook';
import { ARCHETYPES, RANKS, type Archetype, type Rank } from '../rules/archetypes';
import { TEMPERAMENT_NAMES, temperamentNamed } from '../rules/tables/temperaments';

export const archetypeNote = kind({
  id: 'archetypes',
  marks: ['social_archetypes'],
  properties: {
    social_archetypes: entries(
      { name: text(), strengths: list(text()), temperament: oneOf(TEMPERAMENT_NAMES) },
      { key: ['name'], title: ({ name }) => phrase`Archetype ${name}` },
    ),
  },
});

/** An archetype at one rank. */
export interface Role {
  /** `Spy, notable`. */
  name: string;
  archetype: string;
  rank: string;
  stats: Record<string, number>;
  temperament: string;
}

/** The rulebook's skills, and those that the campaign's own approaches roll. */
export const skillsOf = ({ approaches }: Rulebook): string[] =>
  [...new Set([...SKILLS, ...approaches.rows.flatMap(({ pool }) => pool.flat())])].filter(
    (stat) => !ATTRIBUTES.includes(stat),
  );

function statsAt({ strengths }: Archetype, { attributes, skills = [] }: Rank): Role['stats'] {
  const best = [...new Set([...strengths.filter((stat) => SOCIAL.includes(stat)), ...SOCIAL])];
  const leads = (...stats: string[]) => Number(best.slice(0, 2).some((stat) => stats.includes(stat)));
  if (!attributes) return { pool: 4, dc: 1 + leads('wits'), face: 3 + leads('spirit', 'focus') };
  const trained = strengths.filter((stat) => !SOCIAL.includes(stat)).slice(0, skills.length);
  return Object.fromEntries([
    ...SOCIAL.map((stat) => [stat, attributes[best.indexOf(stat)] ?? 0] as const),
    ...trained.map((stat, i) => [stat, skills[i] ?? 0] as const),
  ]);
}

/** Every archetype at every rank. One of the campaign's takes the place of a built-in one of its name. */
export function rolesFrom(sheets: SheetOf<typeof archetypeNote>[], skills: string[]) {
  const all = new Map(ARCHETYPES.map((row) => [spelling(row.name), row]));
  const mistakes: string[] = [];
  for (const own of sheets.flatMap((sheet) => Object.values(sheet.social_archetypes))) {
    const strengths = [...new Set(own.strengths.flatMap(typedItems).map(spelling))];
    const stray = strengths.find((stat) => ![...SOCIAL, ...skills].includes(stat));
    if (!stray) all.set(spelling(own.name), { ...own, strengths });
    else
      mistakes.push(`The archetype ${own.name} has ${quoted(stray)}, which is no social attribute or skill.`);
  }
  const roles = [...all.values()].flatMap((row) =>
    RANKS.map((rank): Role => ({
      name: `${row.name}, ${rank.name}`,
      archetype: row.name,
      rank: rank.name,
      stats: statsAt(row, rank),
      temperament: row.temperament ?? '',
    })),
  );
  return { roles, mistakes };
}

/** The role whose numbers a sheet has. It is never stored, so it can't go stale. */
export function roleOf({ stats, temperament }: Character, roles: Role[]): Role | undefined {
  const known = [...SOCIAL, ...SKILLS, ...MINOR_STATS].filter((stat) => stat in stats);
  const alike = roles.filter((role) =>
    [...Object.keys(role.stats), ...known].every((stat) => role.stats[stat] === stats[stat]),
  );
  return (
    alike.find((role) => role.temperament === (temperamentNamed(temperament) ?? temperament)) ??
    (alike.length > 1 ? undefined : alike[0])
  );
}

/** Replaces the social numbers. A temperament that the GM chose stays. */
export function takeRole(sheet: Character, role: Role, roles: Role[]): void {
  const former = roleOf(sheet, roles);
  for (const stat of [...SOCIAL, ...SKILLS, ...MINOR_STATS, ...Object.keys(former?.stats ?? {})])
    if (!(stat in role.stats)) delete sheet.stats[stat];
  Object.assign(sheet.stats, role.stats);
  if (!sheet.temperament || sheet.temperament === former?.temperament) sheet.temperament = role.temperament;
}

/** A character's attributes and trained skills, the best first. */
export const strengthsOf = ({ stats }: Character, skills: string[]): string[] =>
  [SOCIAL, skills].flatMap((group) =>
    group.filter((stat) => stats[stat]).sort((a, b) => (stats[b] ?? 0) - (stats[a] ?? 0)),
  );
