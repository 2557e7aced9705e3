// A save that broke off comes before any other change to its notes, or a retry could lose or double something.
import type { Ref } from '../../engine/ref';
import { refsOf } from './facts';
import { NoteFailure } from '../failure';
import type { RunningScene } from '../scene/running-scene';
import { countDue } from './waiting';

/** An edit is whole or not at all, so it holds every note of its own. A scene holds those it has yet to write. */
function heldBy({ isEdit, history, view }: RunningScene): Ref[] {
  if (isEdit) return countDue(view().waiting) && !view().hold ? refsOf(history().saved) : [];
  const writes = history().intent?.writes ?? [];
  return writes.length && !view().hold ? writes.map(({ ref }) => ref) : [];
}

function reason({ history, view }: RunningScene): string {
  const { trouble } = view();
  const why = trouble?.type === 'failure' ? trouble.message : 'Finish it under “Open scenes”.';
  return `The save of “${history().title}” has to be finished first. ${why}`;
}

/** Finishes the saves that hold any of a scene's notes. Gives the way to list the notes that are still held. */
export async function finishOthers(
  running: RunningScene,
  all: () => RunningScene[],
): Promise<() => NoteFailure[]> {
  const shared = (other: RunningScene) =>
    other === running ? [] : heldBy(other).filter((ref) => refsOf(running.history().saved).includes(ref));
  for (const other of all()) if (shared(other).length) await other.finishInQueue();
  return () => all().flatMap((other) => shared(other).map((ref) => new NoteFailure(ref, reason(other))));
}
