import { pathOrText, type Ref } from '../rules/ref';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A failure that the GM can mend in one note. */
export class NoteFailure extends Error {
  constructor(
    readonly ref: Ref,
    cause: unknown,
  ) {
    super(`${pathOrText(ref)}: ${messageOf(cause)}`);
  }
}

export const MISSING = 'There is no such note.';

export const blaming =
  (ref: Ref) =>
  (error: unknown): never => {
    throw new NoteFailure(ref, error);
  };

/** Runs a step of reading or writing, and names the note if it fails. */
export function about<T>(ref: Ref, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return blaming(ref)(error);
  }
}
