import { isMap, isScalar } from 'yaml';
import { changesBetween, setFact, type Change } from '../rules/changes';
import {
  blankSheet,
  type Field,
  type Kind,
  type Range,
  type Sheet,
  type SheetOf,
  type StatsShape,
} from '../rules/properties';
import { NoteError, type NoteContext } from './context';
import { findBlock, lineEndAt, parseYaml, readFrontmatter } from './frontmatter';
import { keyOf } from './read-entries';
import { readSheet } from './read-sheet';
import { readField, readNumber, type Value } from './read-value';
import { chosenName, isRecord, knownStat, locate, type Located, type Path } from './slots';
import { writeEntry } from './write-entry';
import { asRead, writeField, type Writing } from './write-value';
import { yamlEditor } from './yaml-editor';

const ANY_NUMBER: Range = { min: -999_999_999, max: 999_999_999, group: 'skills' };

/** Beside the stats of its own group, or else in the map that the note has for them. */
function placeForStat(shape: StatsShape, { stats }: Located, stat: string): Path {
  const { group } = knownStat(shape, stat) ?? ANY_NUMBER;
  const sibling = [...stats].findLast(([name]) => {
    const known = knownStat(shape, name);
    return known && known.group === group;
  })?.[1][0];
  const parent = sibling?.path.slice(0, -1);
  if (parent && typeof parent.at(-1) !== 'number') return [...parent, stat];
  const home = [group ?? '', 'stats']
    .flatMap((name) => stats.get(name) ?? [])
    .find(({ raw }) => isRecord(raw));
  return [...(home?.path ?? []), stat];
}

function writeStat(writing: Writing, shape: StatsShape, located: Located, stat: string, after?: Value) {
  const { editor, context } = writing;
  const known = knownStat(shape, stat);
  const field: Field = { ...(known ?? ANY_NUMBER), type: 'whole', blank: null };
  const all = located.stats.get(stat) ?? [];
  const slots = known ? all : all.filter(({ raw }) => raw === null || readNumber(raw) !== undefined);
  const fresh = placeForStat(shape, located, stat);
  if (after !== undefined) {
    if (!slots.length && all.length) throw new NoteError(`${stat} holds something other than a number.`);
    writeField(writing, field, slots, fresh, after);
    return asRead(field, after, fresh, context) ?? undefined;
  }
  if (known) {
    readField(field, slots, context, (problem) => {
      throw new NoteError(problem);
    });
  }
  for (const { path } of [...slots].reverse()) {
    const holder = path.slice(0, -1);
    // In a list of stats, an item that held only this one goes too.
    const isAlone =
      typeof holder.at(-1) === 'number' && Object.keys(editor.valueAt(holder) ?? {}).length === 1;
    editor.remove(isAlone ? holder : path);
  }
  return undefined;
}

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
  const contents = yaml?.document.contents;
  if (block && yaml && (!contents || isMap(contents) || (isScalar(contents) && !contents.source))) {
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
  const intended: Sheet = readSheet(kind, editor.data(), context).sheet;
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
