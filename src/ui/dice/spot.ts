import type { Shown } from '../../notes/rolls/place-rolls';

/** Where a rendered roll stands in its note, so that its result outlives the element that shows it. */
export interface Spot {
  /** The note that holds the roll, or `''`. It follows a rename. */
  path: () => string;
  /** Hears the result that was on show here before, if there was one, and what belongs here after each edit. */
  recall(hear: (shown?: Shown) => void): void;
  remember(shown: Shown): void;
  /** Writes a result in its roll's place, and resolves to whether that place could be verified. */
  keep(shown: Shown): Promise<boolean>;
}
