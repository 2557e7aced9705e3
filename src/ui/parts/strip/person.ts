import type { Ref } from '../../../engine/ref';

export const SIDE_COLOURS = ['var(--color-blue)', 'var(--color-orange)', 'var(--text-faint)'];

/** Someone in the strip, in any game. */
export interface StripPerson {
  ref: Ref;
  /** Side 0 faces side 1. Anyone else is set below them. */
  side: number;
  /** Their harm or their resolve, such as 2 of 5 Slights. With `danger` it is red. */
  track?: { label: string; value: number; max: number; danger?: boolean };
  /** Conditions and the like, the most telling first. */
  marks?: string[];
  acted?: boolean;
  /** Out of the exchange. */
  out?: boolean;
  /** What a click does, such as "Target". It is read before the name. */
  does?: string;
}
