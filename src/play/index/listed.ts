import type { NoteSchema } from '../../engine/note-schema';
import type { Ref } from '../../engine/ref';
import type { NoteIndex } from './note-index';

type Lookup = { noteIndex: Pick<NoteIndex, 'all' | 'note' | 'isListed'> };

/** The notes of a kind in a campaign, in the order of their paths. */
export const notesNear = <K extends NoteSchema>({ noteIndex }: Lookup, kind: K, near: Ref) =>
  noteIndex.all(kind, near).sort((a, b) => (a.path < b.path ? -1 : 1));

/** The note as this kind, if it is one. */
export const listedSheet = <K extends NoteSchema>({ noteIndex }: Lookup, kind: K, path: string) =>
  noteIndex.isListed(kind, path) ? noteIndex.note(kind, path)?.sheet : undefined;
