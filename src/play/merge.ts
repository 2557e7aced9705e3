// The three-way merge: what the notes last held, what the scene holds, and what the notes hold now.
import { changesBetween, factAt, setFact, type Change, type Place } from '../rules/changes';
import { entryKey, type Entry, type Fact, type Kind, type Scalar, type Sheet } from '../rules/properties';
import type { Sheets } from '../rules/system';
import { kindOf, notesOf, samePlace, sheetAt, type Note, type NoteChange } from './facts';
import { about, NoteFailure } from './failure';
import { parseNote, type Shelf, type Texts } from './read-notes';
import type { Adoption } from './story';

/** The scene changed a fact from `before` to `after`, and meanwhile the note came to say `inNote`. */
export type Conflict = NoteChange & { inNote?: Fact };

interface Merge {
  adoptions: Adoption[];
  conflicts: Conflict[];
  /** Notes that the scene has changes for, but that can't take them. */
  failures: NoteFailure[];
}

/** Where a fact is found when a note is read. For a reworded entry that isn't the key it started with. */
export function placeAsRead(kind: Kind, { property, key }: Place, fact: Fact | undefined): Place {
  const shape = kind.properties[property];
  if (shape?.type !== 'entries' || !fact) return { property, key };
  return { property, key: entryKey(...shape.key.map((field) => (fact as Entry)[field] as Scalar)) };
}

function followRewordings(kind: Kind, saved: Sheet, theirs: Sheet): void {
  for (const change of changesBetween(kind, saved, theirs)) {
    const place = placeAsRead(kind, change, change.before);
    if (place.key === change.key || factAt(saved, place)) continue;
    setFact(theirs, change, factAt(theirs, place));
    setFact(theirs, place, undefined);
  }
}

export function merge(shelf: Shelf, kinds: Kind[], saved: Sheets, scene: Sheets, texts: Texts): Merge {
  const { adoptions, conflicts, failures }: Merge = { adoptions: [], conflicts: [], failures: [] };

  function mergeNote(kind: Kind, note: Note, text: string, base: Sheet, ours: Change[]): void {
    const { sheet, problems } = about(note.ref, () => parseNote(shelf, kind, note.ref, text));
    followRewordings(kind, base, sheet);
    for (const { property, key, after } of changesBetween(kind, base, sheet)) {
      const mine = ours.find((change) => samePlace(change, { property, key }));
      // What can't be read comes back blank or missing, and that is no edit to adopt.
      const mayBeUnread = key === undefined || after === undefined;
      const problem = mayBeUnread && problems.find((found) => found.property === property);
      if (problem && mine) failures.push(new NoteFailure(note.ref, problem.message));
      // Asked even where the values agree: two scenes may have spent the same Bond.
      else if (mine) conflicts.push({ ...note, ...mine, inNote: after });
      else if (!problem) adoptions.push({ ...note, property, key, fact: after });
    }
  }

  for (const note of notesOf(saved)) {
    const [base, sheet, text] = [sheetAt(saved, note), sheetAt(scene, note), texts.get(note.ref)];
    if (!base || !sheet || text === undefined) continue;
    const kind = kindOf(kinds, note);
    const ours = changesBetween(kind, base, sheet);
    try {
      if (text instanceof NoteFailure) throw text;
      mergeNote(kind, note, text, base, ours);
    } catch (failure) {
      if (!(failure instanceof NoteFailure)) throw failure;
      if (ours.length) failures.push(failure);
    }
  }
  return { adoptions, conflicts, failures };
}
