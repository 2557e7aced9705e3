import type { NoteContext } from '../../src/notes/context';
import { editSheet } from '../../src/notes/sheet/edit-sheet';
import { readFrontmatter } from '../../src/notes/yaml/frontmatter';
import { readBody } from '../../src/notes/sheet/read-body';
import { readSheet } from '../../src/notes/sheet/read-sheet';
import { changesBetween } from '../../src/engine/changes';
import { character } from '../../src/games/intrigue/rules/notes';
import { count, entries, kind, link, list, oneOf, text, whole } from '../../src/engine/note-schema';
import { nameOf, pathOrText, unwritten } from '../../src/engine/ref';

export const CORVIN = 'Court/Corvin.md';
export const MIRA = 'Mira.md';
export const ZOE = 'Zoë (the Elder).md';
const PATHS = [
  CORVIN,
  MIRA,
  ZOE,
  'Дракон.md',
  '李明 🐉.md',
  'Gate/Guard.md',
  'Keep/Guard.md',
  'Ana, Queen.md',
];

export const context: NoteContext = {
  names: {},
  resolve: (linkpath) =>
    PATHS.find((path) => `/${path}`.toLowerCase().endsWith(`/${linkpath}.md`.toLowerCase())) ??
    unwritten(linkpath),
  linkText: (ref) => (nameOf(ref) === 'Guard' ? pathOrText(ref).replace('.md', '') : nameOf(ref)),
};

/** A kind with the shapes that a character lacks. */
export const guild = kind({
  id: 'guild',
  marks: ['members'],
  properties: {
    members: list(link()),
    leader: link(),
    motto: text(),
    mood: oneOf(['calm', 'on edge']),
    wealth: whole({ min: -5, max: 5 }),
    scars: entries(
      { name: oneOf(['shame', 'dread']), depth: count({ min: 0, max: 3 }, 1), seen_by: list(link()) },
      { key: ['name'], title: () => [] },
    ),
  },
});

export const note = (yaml) => `---\n${yaml}\n---\nBody\n`;

export const read = (text, of = character, within = context) =>
  readSheet(of, readFrontmatter(text), within, readBody(text).layers);

/** Edits a note as play does: change the sheet, then write the difference. */
export function edit(text, change, of = character, within = context) {
  const before = read(text, of, within).sheet;
  const after = structuredClone(before);
  change(after);
  return editSheet(text, of, changesBetween(of, before, after), within);
}

export const bond = (target, rating = 1, strained = false) => ({ with: target, rating, strained });
export const token = (over, secret) => ({ over, secret, burned: false, fake: false });
