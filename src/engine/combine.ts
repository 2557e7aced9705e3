// Two changes of one fact, made without knowledge of each other, added together.
import { dequal } from 'dequal/lite';
import type { Change } from './changes';
import type { EntriesShape, ListEntry, Fact, Field, NoteSchema, Scalar } from './note-schema';

/** Takes out one copy of each of `items`. */
function without(list: Scalar[], items: Scalar[]): Scalar[] {
  const left = [...list];
  for (const item of items) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

function combineField(field: Field, base: unknown, ours: unknown, theirs: unknown): Fact | undefined {
  if (dequal(base, ours)) return theirs as Fact;
  if (dequal(base, theirs)) return ours as Fact;
  if (Array.isArray(base) && Array.isArray(ours) && Array.isArray(theirs)) {
    const [was, now] = [base, ours] as [Scalar[], Scalar[]];
    return [...without(theirs as Scalar[], without(was, now)), ...without(now, was)];
  }
  if (field.type !== 'whole') return dequal(ours, theirs) ? (ours as Fact) : undefined;
  if (typeof base !== 'number' || typeof ours !== 'number' || typeof theirs !== 'number') return undefined;
  const sum = theirs + ours - base;
  return sum >= field.min && sum <= field.max ? sum : undefined;
}

function combineEntry(shape: EntriesShape, base: ListEntry | undefined, ours: ListEntry, theirs: ListEntry) {
  const fields = Object.entries(shape.fields).map(([name, field]) => {
    // An entry that both sides added counts up from nothing.
    const start = base ? base[name] : field.type === 'whole' ? 0 : field.blank;
    return [name, combineField(field, start, ours[name], theirs[name])] as const;
  });
  return fields.some(([, value]) => value === undefined)
    ? undefined
    : (Object.fromEntries(fields) as ListEntry);
}

/** What `theirs` becomes with our change on top, if the two add up to something that neither gives alone. */
export function combine(kind: NoteSchema, ours: Change, theirs: Fact | undefined): Fact | undefined {
  const { before, after } = ours;
  const shape = kind.properties[ours.property];
  if (!shape || shape.type === 'stats' || after === undefined || theirs === undefined) return undefined;
  const both =
    shape.type === 'entries'
      ? combineEntry(shape, before as ListEntry | undefined, after as ListEntry, theirs as ListEntry)
      : combineField(shape, before, after, theirs);
  return dequal(both, after) || dequal(both, theirs) ? undefined : both;
}
