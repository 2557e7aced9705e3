import { isUnwritten, pathOrText, type Ref } from '../engine/ref';
import type { Host } from './host';

/** For someone without a note, the other person's note that Obsidian would open or preview in its place. */
export const namesakeOf = ({ desk }: Host, ref: Ref): string | undefined =>
  isUnwritten(ref) ? desk.vault.resolve(pathOrText(ref), '') : undefined;

export function openLink(host: Host, ref: Ref, event: MouseEvent | KeyboardEvent): void {
  const namesake = namesakeOf(host, ref);
  if (namesake) host.notify(`“${pathOrText(ref)}” has no note here. ${namesake} is someone else’s.`);
  else host.openNote(ref, event);
}
