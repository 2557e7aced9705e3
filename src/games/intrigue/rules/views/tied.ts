import type { Ref } from '../../../../engine/ref';
import type { Scene } from '../state';

/** Those who aren't here, but whom someone here has a Bond with or a hold over. */
export function tiedToPresent({ seats, notes }: Scene): Ref[] {
  const present = seats.map(({ ref }) => ref);
  const tied = present.flatMap((ref) => {
    const { bonds = {}, leverage = {} } = notes.character[ref] ?? {};
    return [
      ...Object.values(bonds).map((bond) => bond.with),
      ...Object.values(leverage).map(({ over }) => over),
    ];
  });
  return [...new Set(tied)].filter((ref) => !present.includes(ref));
}
