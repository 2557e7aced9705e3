import { changesBetween, type Change, type Place } from '../../engine/changes';
import type { Fact, NoteSchema, Sheet } from '../../engine/note-schema';
import type { Ref } from '../../engine/ref';
import type { Sheets } from '../../engine/system';
import { patched } from '../journal/patch';

/** One note, read as one kind. */
export interface Note {
  kind: string;
  ref: Ref;
}

export type NoteChange = Note & Change;

export const sheetAt = (sheets: Sheets, { kind, ref }: Note): Sheet | undefined => sheets[kind]?.[ref];

export const withSheet = (sheets: Sheets, { kind, ref }: Note, sheet: Sheet | undefined): Sheets =>
  patched(sheets, [kind, ref], sheet);

/** A fact of a note that isn't among the sheets is passed over. */
export function withFact(sheets: Sheets, at: Note & Place, fact: Fact | undefined): Sheets {
  const { kind, ref, property, key } = at;
  return sheetAt(sheets, at)
    ? patched(sheets, [kind, ref, property, ...(key === undefined ? [] : [key])], fact)
    : sheets;
}

export const notesOf = (sheets: Sheets): Note[] =>
  Object.entries(sheets).flatMap(([kind, byRef]) => Object.keys(byRef).map((ref) => ({ kind, ref })));

export function kindOf(kinds: NoteSchema[], { kind }: Pick<Note, 'kind'>): NoteSchema {
  const found = kinds.find(({ id }) => id === kind);
  if (!found) throw new Error(`This version of Intrigue has no “${kind}” notes.`);
  return found;
}

/** The facts that differ, in the notes that both sides have. */
export const noteChanges = (kinds: NoteSchema[], before: Sheets, after: Sheets): NoteChange[] =>
  notesOf(before).flatMap((note) => {
    const [was, now] = [sheetAt(before, note), sheetAt(after, note)];
    return was && now ? changesBetween(kindOf(kinds, note), was, now).map((c) => ({ ...note, ...c })) : [];
  });

export const samePlace = (a: Place, b: Place): boolean => a.property === b.property && a.key === b.key;

export const sameFact = (a: Note & Place, b: Note & Place): boolean =>
  a.kind === b.kind && a.ref === b.ref && samePlace(a, b);

export const refsOf = (sheets: Sheets): Ref[] => Object.values(sheets).flatMap(Object.keys);

export const factKey = ({ kind, ref, property, key }: Note & Place): string =>
  [kind, ref, property, key].join('\n');
