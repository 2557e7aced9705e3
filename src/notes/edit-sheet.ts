import { changesBetween, setFact, type Change } from '../rules/changes';
import { blankSheet, type Kind, type Sheet, type SheetOf } from '../rules/properties';
import { NoteError, type NoteContext } from './context';
import { findBlock, lineEndAt, readFrontmatter } from './frontmatter';
import { keyOf } from './read-entries';
import { readSheet } from './read-sheet';
import type { Value } from './read-value';
import { chosenName, locate } from './slots';
import { writeEntry } from './write-entry';
import { writeStat } from './write-stat';
import { asRead, writeField, type Writing } from './write-value';
import { yamlEditor } from './yaml-editor';
import { parseYaml } from './yaml-parse';

/** Makes one change to the note, and to the sheet that it should be read as afterwards. */
function write(writing: Writing, kind: Kind, change: Change, intended: Sheet): void {
  const { editor, context } = writing;
  const { property, key = '' } = change;
  const after = change.after as Value | undefined;
  const shape = kind.properties[property];
  if (!shape) throw new NoteError(`A ${kind.id} has no property ${property}.`);
  const name = chosenName(property, context.names);
  const located = () => locate(kind, editor.data(), context.names);
  const slots = () => located().properties.get(property) ?? [];

  if (shape.type === 'stats') setFact(intended, change, writeStat(writing, shape, located(), key, after));
  else if (shape.type === 'entries') {
    const { key: oldKey, entry } = writeEntry(writing, { shape, name, slots }, change);
    setFact(intended, { property, key: oldKey }, undefined);
    if (entry) setFact(intended, { property, key: keyOf(shape, entry) }, entry);
  } else {
    writeField(writing, shape, slots(), [name], after);
    setFact(intended, { property }, asRead(shape, after, [name], context));
  }
}

/** The note's YAML and the text around it. A note without properties gets a new block above all its text. */
function openBlock(text: string) {
  const lineEnd = lineEndAt(text, 0);
  const block = findBlock(text);
  const yaml = block && parseYaml(text.slice(block.from, block.to));
  const root = yaml?.root;
  if (block && yaml && (!root || root.kind === 'map' || root.start === root.end)) {
    return {
      above: text.slice(0, block.from),
      editor: yamlEditor(yaml, lineEnd),
      below: text.slice(block.to),
    };
  }
  const bom = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const fence = `---${lineEnd}`;
  return {
    above: bom + fence,
    editor: yamlEditor(parseYaml(''), lineEnd),
    below: fence + text.slice(bom.length),
  };
}

/** Changes only the bytes of the values that change. Throws a `NoteError` rather than touch anything else. */
export function editSheet(text: string, kind: Kind, changes: Change[], context: NoteContext): string {
  if (!changes.length) return text;
  const { above, editor, below } = openBlock(text);
  const source = editor.source();
  const intended: Sheet = readSheet(kind, readFrontmatter(text), context).sheet;
  for (const change of changes) write({ editor, context }, kind, change, intended);

  const edited = editor.source() === source ? text : above + editor.source() + below;
  const [wrong] = changesBetween(kind, intended, readSheet(kind, readFrontmatter(edited), context).sheet);
  if (!wrong) return edited;
  throw new NoteError(
    `${chosenName(wrong.property, context.names)} wouldn't be read back as meant. Change it by hand.`,
  );
}

export function newNote<K extends Kind>(
  kind: K,
  sheet: SheetOf<K>,
  body: string,
  context: NoteContext,
): string {
  const head = editSheet('', kind, changesBetween(kind, blankSheet(kind), sheet), context);
  // A body that starts with a rule mustn't be taken for properties.
  return (head || (findBlock(body) ? '---\n---\n' : '')) + body;
}
