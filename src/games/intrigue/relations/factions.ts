// Factions, and any other property that sorts or picks people. They are read as the GM wrote them.
import { dequal } from 'dequal/lite';
import { nameOf, type Ref } from '../../../engine/ref';
import { linksInText, unquotedLink } from '../../../notes/markdown/links';
import { isList, isRecord, spelling } from '../../../notes/sheet/locate';
import { quoted } from '../../../notes/sheet/read-value';
import { typedItems } from '../../../notes/sheet/typed-list';
import { isPlayer } from '../../../play/campaign/players';
import type { ServiceSources } from '../../../play/services';
import { settingsIn } from '../../../play/settings';
import { createSignal } from '../../../play/signal';
import { PROPERTY_DEFAULTS } from '../property-names';
import { compare, sortable } from './ties';

/** In options, this stands for whichever property the settings name. */
export const FACTION = 'faction';

/** The faction of PCs who name none. */
export const PARTY = 'The party';

export interface Condition {
  property: string;
  /** Any one of these will do. */
  values: string[];
  isNot?: boolean;
}

export interface Group<Item> {
  /** The same for any spelling of its name, and `''` for those who have no value. */
  key: string;
  name: string;
  items: Item[];
}

/** The names in a value: text, `Crown, Guild`, links or a list. A link counts as its note's name. */
export function namesIn(raw: unknown, isItem = false): string[] {
  const text = unquotedLink(raw) ?? raw;
  if (isList(text)) return text.flatMap((item) => namesIn(item, true));
  if (typeof text !== 'string' && typeof text !== 'number' && typeof text !== 'boolean') return [];
  const links = linksInText(String(text));
  if (links.length) return links.map(({ path }) => nameOf(path));
  const names = isItem ? [String(text)] : typedItems(String(text));
  return names.map((name) => name.trim().replace(/^#(?=\S)/, '')).filter(Boolean);
}

/** `faction = Crown, Guild` and `status != dead`, from the items of a block's `where` option. */
export function readConditions(items: string[]): { conditions: Condition[]; mistakes: string[] } {
  const conditions: Condition[] = [];
  const faults: string[] = [];
  for (const item of items) {
    const [, property, sign, rest = item] = /^([^[\]]+?)\s*(!=|≠|[=:]+)\s*(.*)$/.exec(item) ?? [];
    if (property) conditions.push({ property, values: [], isNot: /[!≠]/.test(sign ?? '') });
    if (!conditions.length) faults.push(item);
    conditions.at(-1)?.values.push(...namesIn(rest.replace(/^["“](.*)["”]$/, '$1'), true));
  }
  faults.push(...conditions.flatMap(({ property, values }) => (values.length ? [] : property)));
  return {
    conditions,
    mistakes: faults.map((fault) => `where is ${quoted(fault)}. Write a property and a value: rank = noble.`),
  };
}

export function createFactions(sources: ServiceSources) {
  const { notes, settings, onReindex, onSettings } = sources;
  const changed = createSignal();
  /** What was last answered for each note, so that an edit of anything else redraws nothing. */
  const asked = new Map<Ref, { data: unknown; names: Map<string, string[]> }>();
  const factionProperty = () => settingsIn(PROPERTY_DEFAULTS, settings()).factionProperty;

  function read(data: unknown, property: string): string[] {
    if (!isRecord(data)) return [];
    const name = spelling(spelling(property) === FACTION ? factionProperty() : property);
    return Object.keys(data).flatMap((key) => (spelling(key) === name ? namesIn(data[key]) : []));
  }

  function refresh(ref: Ref): void {
    const known = asked.get(ref);
    if (!known) return;
    const data = notes.frontmatter(ref);
    if ([...known.names].every(([property, names]) => dequal(names, read(data, property)))) known.data = data;
    else if (asked.delete(ref)) changed.notify();
  }

  function valuesOf(ref: Ref, property = FACTION): string[] {
    const data = notes.frontmatter(ref);
    const known = asked.get(ref) ?? { data, names: new Map<string, string[]>() };
    // The cache may be ahead of its event, which must still find the old answer.
    if (known.data !== data) return read(data, property);
    const names = known.names.get(property) ?? read(data, property);
    asked.set(ref, known);
    known.names.set(property, names);
    return names;
  }

  /** As `valuesOf`, with the party for a PC who has no faction. */
  function groupsOf(ref: Ref, property = FACTION): string[] {
    const names = valuesOf(ref, property);
    return !names.length && spelling(property) === FACTION && isPlayer(sources, ref) ? [PARTY] : names;
  }

  onReindex(refresh);
  onSettings(() => {
    asked.clear();
    changed.notify();
  });

  return {
    valuesOf,
    groupsOf,
    onChange: changed.listen,

    meets: (ref: Ref, conditions: Condition[]): boolean =>
      conditions.every(({ property, values, isNot = false }) => {
        const own = groupsOf(ref, property).map(sortable);
        return values.some((value) => own.includes(sortable(value))) !== isNot;
      }),

    /** Each item under the first value of its person. The party comes first, and those with none last. */
    grouped<Item>(items: Item[], personOf: (item: Item) => Ref, property = FACTION): Group<Item>[] {
      const groups = new Map<string, Group<Item>>();
      const keyOf = remembering(sortable);
      for (const item of items) {
        const [name = ''] = groupsOf(personOf(item), property);
        const key = keyOf(name);
        if (!groups.get(key)?.items.push(item))
          groups.set(key, { key, name: name || `No ${property}`, items: [item] });
      }
      return [...groups.values()].sort(byGroup);
    },
  };
}

export type Factions = ReturnType<typeof createFactions>;

type Named = Pick<Group<unknown>, 'key' | 'name'>;

export const byGroup = (a: Named, b: Named): number =>
  +(b.name === PARTY) - +(a.name === PARTY) || +!a.key - +!b.key || compare(a.key, b.key);

export function remembering<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) answers.set(text, (answer = ask(text)));
    return answer;
  };
}
