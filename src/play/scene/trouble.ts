// What stands between a scene and its notes.
import type { Ref } from '../../engine/ref';
import { explain, NoteFailure } from '../failure';
import type { History } from '../journal/history';
import type { Met } from '../journal/step';
import { refsOf, type NoteChange } from '../save/facts';
import type { Conflict } from '../save/merge';
import { Conflicts } from '../save/save';
import type { Direction } from './moves';

export type Trouble =
  | { type: 'conflicts'; conflicts: Conflict[] }
  | { type: 'handEdits'; direction: Direction; met: Met[]; both: NoteChange[] }
  /** `ref` is the note at fault, if it is the log or one of the sheets. */
  | { type: 'failure'; message: string; ref?: Ref };

export function troubleFrom(error: unknown, history: History): Trouble {
  if (error instanceof Conflicts) return { type: 'conflicts', conflicts: error.conflicts };
  const ref = error instanceof NoteFailure ? error.ref : undefined;
  const isScenes = ref && [history.log, ...refsOf(history.state.notes)].includes(ref);
  return { type: 'failure', message: explain(error), ref: isScenes ? ref : undefined };
}
