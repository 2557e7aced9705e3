import { pathOrText, type Ref } from '../engine/ref';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A failure that the GM can mend in one note. */
export class NoteFailure extends Error {
  constructor(
    readonly ref: Ref,
    cause: unknown,
  ) {
    super(`${pathOrText(ref)}: ${messageOf(cause)}`, { cause });
  }
}

const LANGUAGE_ERRORS = [TypeError, RangeError, ReferenceError, SyntaxError, URIError];

const isLanguageError = (error: unknown) => LANGUAGE_ERRORS.some((kind) => error instanceof kind);

/**
 * A refusal is worded for the GM, and has a class of its own, such as `RuleError`, `NoteError` or `DiceError`.
 * A bare `Error` is a bug, except as the cause of a `NoteFailure`: that is how the app reports a failed write.
 */
export function isBug(error: unknown): boolean {
  if (error instanceof NoteFailure)
    return error.cause instanceof NoteFailure ? isBug(error.cause) : isLanguageError(error.cause);
  return !(error instanceof Error) || error.constructor === Error || isLanguageError(error);
}

/** What to tell the GM. A bug is named as a fault, and goes to the console with its stack. */
export function explain(error: unknown): string {
  if (!isBug(error)) return messageOf(error);
  console.error(error);
  return `Intrigue hit a fault (${messageOf(error)}). The developer console has the details.`;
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
