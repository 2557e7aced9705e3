import type { IndexedNote } from '../play/index/note-index';
import type { SceneNotes } from '../play/scene/scenes';
import type { NoteSchema } from '../engine/note-schema';
import { isUnwritten, type Ref } from '../engine/ref';

export const hasProblems = ({ broken, problems }: Pick<IndexedNote, 'broken' | 'problems'>): boolean =>
  Boolean(broken || problems.length);

/** The notes to read for these people. Someone quick has none. */
export const notesFor = (kind: NoteSchema, refs: Ref[]): SceneNotes =>
  refs.flatMap((ref) => (isUnwritten(ref) ? [] : [[kind, ref]]));
