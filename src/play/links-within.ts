import { isUnwritten, nameOf, pathOrText, type Ref } from '../rules/ref';
import type { Table } from '../rules/system';
import { notesOf } from './facts';
import type { Shelf } from './read-notes';

/** A link to someone in the scene keeps meaning them, even as a note of that name comes or goes. */
export function linksWithin({ vault, context }: Shelf, scene: () => Table): Shelf['context'] {
  return (source) => {
    const links = context(source);

    function resolve(linkpath: string): Ref {
      const found = links.resolve(linkpath);
      const present = notesOf(scene().notes).map(({ ref }) => ref);
      if (present.includes(found) || links.heldTo?.(linkpath)) return found;
      const isQuickNpc = (ref: Ref) => isUnwritten(ref) && pathOrText(ref) === linkpath;
      const wasDeleted = (ref: Ref) =>
        isUnwritten(found) && (nameOf(ref) === linkpath || ref === `${linkpath}.md`) && !vault.exists(ref);
      return present.find((ref) => (isUnwritten(ref) ? isQuickNpc(ref) : wasDeleted(ref))) ?? found;
    }

    /** A player's sheet names people as the players know them. */
    function alias(ref: Ref): string | undefined {
      const { notes, aliases } = scene();
      return Object.values(notes).some((sheets) => sheets[source]?.player) ? aliases?.[ref] : undefined;
    }

    return { ...links, resolve, alias };
  };
}
