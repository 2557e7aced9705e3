// What every game's cast shares: its size limit, and the names of extra copies.
import { unwritten, type Ref } from './ref';
import { refuse } from './system';

export const MAX_CAST = 100;

export function checkCastSize(size: number): void {
  if (size > MAX_CAST) refuse(`A scene holds at most ${MAX_CAST} characters.`);
}

/** "Guard 2", or the first name after it that isn't taken. A copy has no note. */
export function numberedCopy(name: string, isTaken: (name: string) => boolean): { ref: Ref; number: number } {
  let number = 2;
  while (isTaken(`${name} ${number}`)) number++;
  return { ref: unwritten(`${name} ${number}`), number };
}
