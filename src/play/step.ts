import { dequal } from 'dequal/lite';
import { applyPatches, enablePatches, produce, produceWithPatches, type Patch } from 'immer';
import { factAt } from '../rules/changes';
import { recorder, type Line, type Log } from '../rules/log';
import type { Kind } from '../rules/properties';
import type { Table } from '../rules/system';
import { noteChanges, setNoteFact, sheetAt, type NoteChange } from './facts';

enablePatches();

/** What one command did. Replaying or undoing it runs no rules. */
export interface Step {
  patches: Patch[];
  inverse: Patch[];
  /** Lasting facts, kept whole and apart from the patches, because a hand edit can change them too. */
  changes: NoteChange[];
  lines: Line[];
  /** The title of the callout that this step ends. */
  closes?: string;
  /** Only the step that ends the scene has one. */
  summary?: Line[];
}

export type Rule<State> = (state: State, log: Log) => void;

// `notes.kind.ref` is a whole sheet; anything deeper is a fact.
const outsideFacts = ({ path }: Patch) => path[0] !== 'notes' || path.length <= 3;

export function takeStep<State extends Table>(state: State, kinds: Kind[], rule: Rule<State>): Step {
  const log = recorder();
  const [next, patches, inverse] = produceWithPatches(state, (draft) => {
    rule(draft as State, log);
  });
  return {
    patches: patches.filter(outsideFacts),
    inverse: inverse.filter(outsideFacts),
    changes: noteChanges(kinds, state.notes, next.notes),
    lines: log.lines,
    closes: log.title,
  };
}

export const isSilent = (step: Step): boolean => !step.lines.length && !step.closes && !step.changes.length;

export const backwards = (step: Step): Step => ({
  ...step,
  patches: step.inverse,
  inverse: step.patches,
  changes: step.changes.map((change) => ({ ...change, before: change.after, after: change.before })),
});

/** The change as it would be now, if the fact is no longer what it started from. */
function handEdit(state: Table, change: NoteChange): NoteChange | undefined {
  const sheet = sheetAt(state.notes, change);
  const now = sheet && factAt(sheet, change);
  return sheet && !dequal(now, change.before) ? { ...change, before: now } : undefined;
}

/** Applies steps in turn, and lists the hand edits that they met. Those stay, unless `overwrite`. */
export function advance<State extends Table>(start: State, steps: Step[], overwrite = false) {
  const met: NoteChange[] = [];
  const state = steps.reduce((previous, { patches, changes }) => {
    const patched = applyPatches(previous, patches);
    return produce(patched, ({ notes }: Table) => {
      for (const change of changes) {
        const edit = handEdit(patched, change);
        if (edit) met.push(edit);
        if (!edit || overwrite) setNoteFact(notes, change, change.after);
      }
    });
  }, start);
  return { state, met };
}
