// Factions, and any other property that sorts or picks people. They are read as the GM wrote them.
import { dequal } from 'dequal/lite';
import { nameOf, type Ref } from '../../../engine/ref';
import { linksInText, unquotedLink } from '../../../notes/markdown/links';
import { isList, spelling, vocabulary } from '../../../notes/sheet/locate';
import { quoted } from '../../../notes/sheet/read-value';
import { typedItems, unquoted } from '../../../notes/sheet/typed-list';
import { isPlayer } from '../../../play/campaign/players';
import type { ServiceSources } from '../../../play/services';
import { settingsIn } from '../../../play/settings';
import { createSignal } from '../../../play/signal';
import { PROPERTY_DEFAULTS } from '../property-names';
import { character } from '../rules/notes';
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

type Reader<Answer = unknown> = (data: Record<string, unknown>) => Answer;

function textsIn(raw: unknown): string[] {
  const value = unquotedLink(raw) ?? raw;
  if (isList(value)) return value.flatMap(textsIn);
  return ['string', 'number', 'boolean'].includes(typeof value) ? [String(value)] : [];
}

/** The names in a value: text, `Crown, Guild`, links or a list. A link counts as its note's name. */
export const namesIn = (raw: unknown): string[] =>
  textsIn(raw).flatMap((text) => {
    const links = linksInText(text);
    if (links.length) return links.map(({ path }) => nameOf(path));
    const names = isList(raw) ? [text] : typedItems(text);
    return names.map((name) => name.trim().replace(/^#(?=\S)/, '')).filter(Boolean);
  });

/** `faction = Crown, Guild` and `status != dead`, from the items of a block's `where` option. */
export function readConditions(items: string[]): { conditions: Condition[]; mistakes: string[] } {
  const conditions: Condition[] = [];
  const faults: string[] = [];
  for (const item of items) {
    const [, property, sign, rest = item] = /^([^[\]]+?)\s*(!=|≠|[=:]+)\s*(.*)$/.exec(item) ?? [];
    if (property) conditions.push({ property, values: [], isNot: /[!≠]/.test(sign ?? '') });
    if (!conditions.length) faults.push(item);
    conditions.at(-1)?.values.push(...namesIn([unquoted(rest)]));
  }
  faults.push(...conditions.flatMap(({ property, values }) => (values.length ? [] : property)));
  return {
    conditions,
    mistakes: faults.map((fault) => `where is ${quoted(fault)}. Write a property and a value: rank = noble.`),
  };
}

export function createFactions(sources: ServiceSources) {
  const { notes, noteIndex, context, settings, onReindex, onSettings } = sources;
  const changed = createSignal();
  /** What was last answered for each note, so that an edit of anything else redraws nothing. */
  const asked = new Map<Ref, { data: unknown; answers: Map<Reader, unknown> }>();

  const namesReader = remembering((property): Reader<string[]> => (data) => {
    const { factionProperty } = settingsIn(PROPERTY_DEFAULTS, settings());
    const name = spelling(spelling(property) === FACTION ? factionProperty : property);
    return Object.keys(data).flatMap((key) => (spelling(key) === name ? namesIn(data[key]) : []));
  });

  const linksReader: Reader<[property: string, linkpath: string][]> = (data) => {
    const ours = vocabulary(character, context('').names);
    return Object.keys(data).flatMap((key) =>
      ours.has(spelling(key))
        ? []
        : textsIn(data[key]).flatMap((text) =>
            linksInText(text).map(({ path }): [string, string] => [spelling(key), path]),
          ),
    );
  };

  function refresh(ref: Ref): void {
    const known = asked.get(ref);
    if (!known) return;
    const data = notes.frontmatter(ref);
    if ([...known.answers].every(([read, answer]) => dequal(answer, read(data ?? {})))) known.data = data;
    else if (asked.delete(ref)) changed.notify();
  }

  function ask<Answer>(ref: Ref, read: Reader<Answer>): Answer {
    const data = notes.frontmatter(ref);
    const known = asked.get(ref) ?? { data, answers: new Map<Reader, unknown>() };
    asked.set(ref, known);
    if (!known.answers.has(read)) known.answers.set(read, read(data ?? {}));
    // The cache may be ahead of its event, which must still find the old answer.
    return known.data === data ? (known.answers.get(read) as Answer) : read(data ?? {});
  }

  const valuesOf = (ref: Ref, property = FACTION): string[] => ask(ref, namesReader(property));

  const isPc = (ref: Ref) =>
    noteIndex.isListed(character, ref)
      ? noteIndex.note(character, ref)?.sheet.player
      : isPlayer(sources, ref);

  /** As `valuesOf`, with the party for a PC who has no faction. */
  function groupsOf(ref: Ref, property = FACTION): string[] {
    const names = valuesOf(ref, property);
    return !names.length && spelling(property) === FACTION && isPc(ref) ? [PARTY] : names;
  }

  onReindex(refresh);
  onSettings(() => {
    asked.clear();
    changed.notify();
  });

  return {
    valuesOf,
    groupsOf,
    /** The links in the GM's own properties, such as `rival`. */
    linksOf: (ref: Ref) => ask(ref, linksReader),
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
