// A save that broke off comes before any other change to its notes, or a retry could lose or double something.
import type { Ref } from '../rules/ref';
import { refsOf } from './facts';
import { NoteFailure } from './failure';
import type { Session } from './session';
import { countDue } from './waiting';

/** An edit is whole or not at all, so it holds every note of its own. A scene holds those it has yet to write. */
function heldBy({ isEdit, story, view }: Session): Ref[] {
  if (isEdit) return countDue(view().waiting) && !view().hold ? refsOf(story().saved) : [];
  const writes = story().intent?.writes ?? [];
  return writes.length && !view().hold ? writes.map(({ ref }) => ref) : [];
}

function reason({ story, view }: Session): string {
  const { trouble } = view();
  const why = trouble?.type === 'failure' ? trouble.message : 'Finish it under “Open scenes”.';
  return `The save of “${story().title}” has to be finished first. ${why}`;
}

/** Finishes the saves that hold any of a session's notes. Gives the way to list the notes that are still held. */
export async function finishOthers(session: Session, all: () => Session[]): Promise<() => NoteFailure[]> {
  const shared = (other: Session) =>
    other === session ? [] : heldBy(other).filter((ref) => refsOf(session.story().saved).includes(ref));
  for (const other of all()) if (shared(other).length) await other.finishInQueue();
  return () => all().flatMap((other) => shared(other).map((ref) => new NoteFailure(ref, reason(other))));
}
