// Gets characters from their notes into intrigue's rules, in a scene and out of one.
import { character, type Character } from '../../rules/intrigue/character';
import { applyToSheets, tiedTo, type LastingCommand } from '../../rules/intrigue/lasting';
import type { Command, Scene } from '../../rules/intrigue/system';
import { isUnwritten, linkable, nameOf, unwritten, type Ref } from '../../rules/ref';
import type { Desk } from '../desk';
import type { Edit } from '../edit';
import type { Cast } from '../scenes';
import type { Session } from '../session';

export type IntrigueSession = Session<Scene, Command>;

/** These notes, and those of the lovers and others whose sheets their rules can reach. */
export function castOf({ vault }: Desk, paths: Ref[], sheetOf: (path: Ref) => Character | undefined): Cast {
  const tied = paths.flatMap((path) => {
    const sheet = sheetOf(path);
    return sheet ? tiedTo(sheet).filter((ref) => vault.exists(ref)) : [];
  });
  return [...new Set([...paths, ...tied])].map((path) => [character, path]);
}

/** Reads someone's note into a scene, with those that they are tied to. */
export async function bringIn(desk: Desk, session: IntrigueSession, ref: Ref): Promise<void> {
  const sheetOf = (path: Ref) => session.story().state.notes.character[path];
  if (!isUnwritten(ref) && !sheetOf(ref)) await session.bring(character, ref);
  for (const [, path] of castOf(desk, [ref], sheetOf)) {
    if (!isUnwritten(path) && !sheetOf(path)) await session.bring(character, path);
  }
}

/** "Guard 2": a name for an extra copy that nobody present and no note has. */
export function copyOf({ vault }: Desk, ref: Ref, present: Ref[]): Ref {
  for (let number = 2; ; number++) {
    const name = `${linkable(nameOf(ref))} ${number}`;
    if (!present.includes(unwritten(name)) && !vault.resolve(name, '')) return unwritten(name);
  }
}

/** A rule of lasting facts as an edit outside any scene. `paths` are the notes that it may change. */
export const lastingEdit = (desk: Desk, title: string, paths: Ref[], command: LastingCommand): Edit => ({
  title,
  notes: paths.map((path) => [character, path]),
  change(sheet, log) {
    const cast = Object.fromEntries(paths.map((path) => [path, sheet(character, path)]));
    applyToSheets(cast, desk.rulebook(paths[0] ?? ''), command, log);
  },
});
