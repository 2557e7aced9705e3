import type { Kind, Sheet, SheetOf, StatsShape } from '../rules/properties';
import type { NoteContext } from './context';
import { itemsIn, readEntries } from './read-entries';
import { blankOf, disagreement, readField, readNumber, type Report } from './read-value';
import { eachSlot, isEmpty, knownStat, locate, vocabulary, type Located } from './slots';

export interface Problem {
  /** The declared property. */
  property: string;
  /** Names the property as the note has it, what is wrong, and the fix. */
  message: string;
}

function readStats(shape: StatsShape, { stats }: Located, context: NoteContext, report: Report) {
  const values: Record<string, number | null> = {};
  for (const [stat, slots] of stats) {
    const range = knownStat(shape, stat);
    if (range) {
      if (slots.every(({ raw }) => isEmpty(raw))) continue;
      const field = { type: 'whole' as const, min: range.min, max: range.max, blank: null };
      values[stat] = (readField(field, slots, context, report) as number | undefined) ?? null;
      continue;
    }
    for (const { raw } of slots) {
      const number = readNumber(raw);
      if (number === undefined) continue;
      values[stat] = Object.hasOwn(values, stat) && values[stat] !== number ? null : number;
    }
    if (values[stat] === null) report(disagreement(slots));
  }
  return values;
}

/** `data` may be Obsidian's own cache, so the sheet shares nothing with it. */
export function readSheet<K extends Kind>(
  kind: K,
  data: Record<string, unknown>,
  context: NoteContext,
): { sheet: SheetOf<K>; problems: Problem[] } {
  const located = locate(kind, data, context.names);
  const sheet: Sheet = {};
  const problems: Problem[] = [];
  for (const [property, shape] of Object.entries(kind.properties)) {
    const report = (message: string) => shape.common ?? problems.push({ property, message });
    const slots = located.properties.get(property) ?? [];
    if (shape.type === 'stats') sheet[property] = readStats(shape, located, context, report);
    else if (shape.type === 'entries') sheet[property] = readEntries(shape, slots, context, report);
    else sheet[property] = readField(shape, slots, context, report) ?? blankOf(shape);
  }
  return { sheet: sheet as SheetOf<K>, problems };
}

/** A mark that is left empty doesn't count, nor does prose where the kind has entries. */
export function isOfKind(kind: Kind, data: Record<string, unknown>, names: NoteContext['names']): boolean {
  const meanings = vocabulary(kind, names);
  let marked = false;
  eachSlot(data, (name, slot) => {
    const meaning = marked ? undefined : meanings.get(name);
    if (!meaning?.marks || isEmpty(slot.raw) || (slot.path.length > 1 && !meaning.nests)) return;
    const shape = kind.properties[meaning.property];
    marked = shape?.type !== 'entries' || itemsIn(shape, slot).some((item) => item.certain);
  });
  return marked;
}
