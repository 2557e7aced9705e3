// What can still be told of a note whose YAML is broken.
import type { Kind } from '../rules/properties';
import type { NoteContext } from './context';
import { splitNote } from './frontmatter';
import { leadingLink } from './links';
import { spelling, vocabulary } from './slots';

/** Whether a line of its properties starts with one of the kind's marks. */
export function looksLike(kind: Kind, text: string, names: NoteContext['names']): boolean {
  const meanings = vocabulary(kind, names);
  const keys = splitNote(text).head.match(/^[^:\n]+(?=:)/gm) ?? [];
  return keys.some((key) => meanings.get(spelling(key))?.marks);
}

/** The paths of the wikilinks in its properties. */
export const linksIn = (text: string): string[] =>
  (splitNote(text).head.match(/\[\[[^[\]\n]+\]\]/g) ?? []).flatMap((link) => leadingLink(link)?.path ?? []);
