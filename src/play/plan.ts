// Works out the writes of a save, and checks that every note can take its own before any is touched.
import { dequal } from 'dequal/lite';
import { editSheet, newNote } from '../notes/edit-sheet';
import { readFrontmatter, splitNote } from '../notes/frontmatter';
import { isList, locate } from '../notes/slots';
import { changesBetween } from '../rules/changes';
import type { Kind, Sheet } from '../rules/properties';
import { isUnwritten, linkable, nameOf } from '../rules/ref';
import type { Sheets } from '../rules/system';
import { kindOf, notesOf, sheetAt, type Note } from './facts';
import { about } from './failure';
import { parseNote, type Shelf, type Texts } from './read-notes';
import { headsKey, type Story, type Write } from './story';
import { folderOf, freePath } from './vault';

/** What writing notes takes. */
export interface Workbench extends Shelf {
  kinds: Kind[];
  /** The folder for a new note of this kind, in the campaign of the note at `near`. */
  homeFor: (kind: Kind, near: string) => string;
}

/** After an undo, the frontmatter that the note once had with these very values. */
function formerHead(bench: Workbench, story: Story, note: Note, text: string, wanted: Sheet) {
  const kind = kindOf(bench.kinds, note);
  const heads = story.heads[headsKey(note)] ?? [];
  const from = splitNote(text).head;
  if (!story.retracted.length || heads.at(-1) !== from) return undefined;
  // What we wrote under a property's former name is the GM's now, and must not be put back.
  const unreadLists = (head: string) => {
    const { stats } = locate(kind, readFrontmatter(head), bench.context(note.ref).names);
    return [...stats.values()].flat().filter(({ raw }) => isList(raw));
  };
  const to = heads.find((head) => {
    const { sheet } = parseNote(bench, kind, note.ref, head);
    return !changesBetween(kind, sheet, wanted).length && dequal(unreadLists(head), unreadLists(from));
  });
  return to === undefined ? undefined : { from, to };
}

export function planCreation(
  bench: Workbench,
  story: Story,
  note: Note,
  sheet: Sheet,
  taken?: string[],
): Write {
  const kind = kindOf(bench.kinds, note);
  const near = notesOf(story.saved)[0]?.ref ?? story.log ?? '';
  const folder = isUnwritten(note.ref) ? bench.homeFor(kind, near) : folderOf(note.ref);
  const path = freePath(bench.vault, folder, linkable(nameOf(note.ref)), taken);
  const text = about(path, () => newNote(kind, sheet, kind.made?.body ?? '', bench.context(path)));
  return { ...note, type: 'create', path, sheet, text };
}

export function planWrites(bench: Workbench, story: Story, scene: Sheets, texts: Texts): Write[] {
  // New notes come first, so that the others can link to them.
  const writes: Write[] = [];
  for (const note of notesOf(scene)) {
    const sheet = sheetAt(scene, note);
    const isNew = !sheetAt(story.saved, note) && !story.dropped.includes(note.ref);
    if (!sheet || !isNew || !kindOf(bench.kinds, note).made) continue;
    const taken = writes.flatMap((write) => (write.type === 'create' ? [write.path] : []));
    writes.push(planCreation(bench, story, note, sheet, taken));
  }

  for (const note of notesOf(story.saved)) {
    const kind = kindOf(bench.kinds, note);
    const [saved, sheet, text] = [sheetAt(story.saved, note), sheetAt(scene, note), texts.get(note.ref)];
    if (!sheet && kind.made) writes.push({ ...note, type: 'trash' });
    if (!sheet || !saved || typeof text !== 'string') continue;
    const changes = changesBetween(kind, saved, sheet);
    if (!changes.length) continue;
    const restore = formerHead(bench, story, note, text, sheet);
    if (!restore) about(note.ref, () => editSheet(text, kind, changes, bench.context(note.ref)));
    writes.push({ ...note, type: 'edit', changes, restore });
  }
  return writes;
}
