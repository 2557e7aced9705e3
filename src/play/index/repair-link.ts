import { relinkSheet } from '../../notes/sheet/relink';
import type { Ref } from '../../engine/ref';
import type { Desk } from '../desk';
import { folded } from './renames';

/** Points a link in a note's properties at `to`, in whichever games it plays a part. */
export function repairLink(desk: Desk, path: string, linkpath: string, to: Ref): Promise<void> {
  const { names } = desk.context(path);
  const newName = (found: string) =>
    folded(found) === folded(linkpath) ? desk.resolver.linkText(to, path) : undefined;
  const kinds = desk.kinds.filter((kind) => desk.noteIndex.isListed(kind, path));
  desk.resolver.expectRepair(path, linkpath);
  return desk.rewrite(path, (text) =>
    kinds.reduce((now, kind) => relinkSheet(now, kind, names, newName), text),
  );
}
