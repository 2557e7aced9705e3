import { changesBetween } from '../../engine/changes';
import type { NoteSchema, Sheet, SheetOf } from '../../engine/note-schema';
import type { Aliases } from '../../engine/ref';
import type { NoteContext } from '../../notes/context';
import { editSheet } from '../../notes/sheet/edit-sheet';
import { mentionsIn } from '../../notes/sheet/aliases';
import { readFrontmatter } from '../../notes/yaml/frontmatter';
import { parseNote } from '../../play/save/read-notes';

/** A set-up, as the properties of a prepared scene. */
export interface Preparation {
  kind: NoteSchema;
  facts: Partial<Sheet>;
  /** The names that the GM has given people for this scene. */
  aliases?: Aliases;
  /** The text of a new note. */
  body?: string;
}

export const preparation = <K extends NoteSchema>(
  kind: K,
  facts: Partial<SheetOf<K>>,
  more?: Pick<Preparation, 'aliases' | 'body'>,
): Preparation => ({ kind, facts, ...more });

/** A note with the set-up in its properties. Those that already say the same are left as they are written. */
export function withSetup(
  text: string,
  { kind, facts, aliases = {} }: Preparation,
  links: NoteContext,
): string {
  const context = { ...links, alias: (ref: string) => aliases[ref] };
  function write(note: string, wanted: (sheet: Sheet) => Partial<Sheet>): string {
    const { sheet } = parseNote({ context: () => context }, kind, '', note);
    return editSheet(
      note,
      kind,
      changesBetween(kind, sheet, { ...sheet, ...wanted(sheet) } as Sheet),
      context,
    );
  }
  // Only a new link gets an alias, so those whose alias has changed are taken out first.
  const renamed = mentionsIn(kind, readFrontmatter(text), context)
    .filter((mention, _, all) => mention === all.find(({ ref }) => ref === mention.ref))
    .filter(({ ref, alias = '' }) => ref in aliases && alias !== aliases[ref])
    .map(({ ref }) => ref);
  const without = (sheet: Sheet) =>
    Object.fromEntries(
      Object.entries(sheet).map(([name, value]) => [
        name,
        Array.isArray(value) ? value.filter((item) => !renamed.includes(String(item))) : value,
      ]),
    );
  return write(write(text, without), () => facts);
}
