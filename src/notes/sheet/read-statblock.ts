// The numbers of a Fantasy Statblocks creature, in a note's properties or in its fence.
import { looseProperties } from './loose-yaml';
import { readNumber } from './read-value';
import { eachValue, GROUPS, isList, isRecord, spelling, type FoundValue } from './locate';

export type Named = [name: string, foundValue: FoundValue];

const SCORES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
const LISTS = ['skillsaves', 'saves'];

/** A map, a list of one-key maps, or a list of `{name, desc}`. */
function listed(key: string, raw: unknown): Named[] {
  const items = [raw]
    .flat()
    .map((item) =>
      isRecord(item) && typeof item.name === 'string' && 'desc' in item ? { [item.name]: item.desc } : item,
    );
  const found: Named[] = [];
  eachValue(items, (name, { raw: value }) => found.push([name, { path: [key, name], raw: value }]), [key]);
  return found;
}

function scores(key: string, raw: unknown): Named[] {
  const numbers = isList(raw) ? raw.map(readNumber) : [];
  if (numbers.length !== SCORES.length || numbers.includes(undefined)) return [];
  return SCORES.flatMap((name, i): Named[] => [
    [name, { path: [key, i], raw: numbers[i] }],
    [`${name}_mod`, { path: [key, i], raw: Math.floor(((numbers[i] ?? 0) - 10) / 2) }],
  ]);
}

/** The number in `ac: 15 (natural)` or `hp: 22 (4d8+4)`. */
function annotated(key: string, raw: unknown): Named[] {
  const number = typeof raw === 'string' && /^(\d+)\s*\(.*\)$/.exec(raw.trim())?.[1];
  return number ? [[spelling(key), { path: [key], raw: number }]] : [];
}

/** What a creature keeps in lists of its own shape. A save answers to its plain name too, where that is free. */
export function creatureLists(creature: Record<string, unknown>): Named[] {
  const under = (name: string, read: typeof listed) =>
    Object.keys(creature).flatMap((key) => (spelling(key) === name ? read(key, creature[key]) : []));
  const stats = [...under('skillsaves', listed), ...under('stats', scores)];
  const saves = under('saves', listed);
  return [
    ...stats,
    ...under('ac', annotated),
    ...under('hp', annotated),
    ...saves.map(([name, foundValue]): Named => [`${name}_save`, foundValue]),
    ...saves.filter(([name]) => !stats.some(([taken]) => taken === name)),
  ];
}

/** A creature's plain numbers, and then those of its lists. */
export function fencedCreature(yaml: string): Named[][] {
  const creature = looseProperties(yaml, (name) => LISTS.includes(name) || GROUPS.includes(name));
  const plain: Named[] = [];
  eachValue(creature, (name, foundValue) => plain.push([name, foundValue]));
  return [plain, creatureLists(creature)];
}
