import { isUnwritten, pathOrText, type Ref } from '../engine/ref';
import type { Host } from './host';
import type { NoteLookup } from '../play/services';

/** For someone without a note, the other person's note that Obsidian would open or preview in its place. */
export const namesakeOf = ({ notes }: NoteLookup, ref: Ref): string | undefined =>
  isUnwritten(ref) ? notes.resolve(pathOrText(ref), '') : undefined;

export function openLink(host: Host, ref: Ref, event: MouseEvent | KeyboardEvent): void {
  const namesake = namesakeOf(host, ref);
  if (namesake) host.notify(`“${pathOrText(ref)}” has no note here. ${namesake} is someone else’s.`);
  else host.openNote(ref, event);
}
