// Reads a YAML block, or says what is wrong with it. In the built plugin, `parse` is Obsidian's `parseYaml`, which takes no options.
import { parse, type YAMLError } from 'yaml';
import { NoteError } from '../context';
import { childrenOf, isBlock, isCollection, keyName, meaningOf, treesOf, type Node } from './tree';

export const MAX_PROPERTIES = 1000;
const MAX_KILOBYTES = 256;
const MAX_DEPTH = 100;
/** More than the largest block can hold without aliases. */
const MAX_VALUES = 300_000;
const LONG_GAP = /(^|\S)\s{1001}/;
const SYNTAX = /[,:?&*!|>%@`'"\\[\]{}-]/g;
/** A reserved first mark, or an escape that YAML may not know. */
const DOUBTFUL_IN_TEXT = /^[@`%|>]|\\(?!["nrt]|u[\da-f]{4})/g;
const MAX_LINE_READING = 5e8;

export class LimitError extends NoteError {}

const overgrown = () =>
  new NoteError('Its YAML aliases multiply, or its values nest too deeply. Write the values out.');

function invalid(source: string, offset: number, cause: string): NoteError {
  const index = source.slice(0, Math.min(offset, source.trimEnd().length)).split('\n').length - 1;
  const line = source.split('\n')[index] ?? '';
  let advice = '';
  if (/^ *\t/.test(line)) advice = ' Indent with spaces.';
  else if (/[\u00a0\u202f]/.test(line)) advice = ' Retype its no-break spaces as ordinary ones.';
  else if (/^[^"']*\[\[|: .*: /.test(line)) advice = ' Put the whole value in quotes.';
  else if (/["'], *["']/.test(line) && !/: *[[{]/.test(line)) advice = ' Put the list in square brackets.';
  // The opening fence is line 1.
  return new NoteError(
    `The properties aren't valid YAML at line ${index + 2}, “${line.trim().slice(0, 60)}”: ${cause}.${advice}`,
  );
}

export function checkSize(source: string): void {
  if (new TextEncoder().encode(source).length > MAX_KILOBYTES * 1024) {
    throw new LimitError(`Its properties take more than ${MAX_KILOBYTES} KB. Move some to the note's text.`);
  }
  // gray-matter takes quadratic time over blank lines.
  if (LONG_GAP.test(source)) {
    throw new LimitError('Its properties have more than 1,000 blank lines or spaces in a row. Delete them.');
  }
}

export const marksIn = (text: string): number => text.match(SYNTAX)?.length ?? 0;

/** How many of a node's marks can't be mistakes: those within text, and those that hold members apart. */
function soundMarks(node: Node): number {
  if (!isCollection(node)) return marksIn(node.text.replace(DOUBTFUL_IN_TEXT, ''));
  const { flow, kind, members } = node;
  // A list has a dash or comma for each member, a map a colon, and a flow map both.
  let count = flow && kind !== 'pair' ? 1 : 0;
  for (const [index, { key, value, commaBefore }] of members.entries()) {
    const lacksMark = flow ? index > 0 && commaBefore === undefined : !value;
    if (lacksMark || (flow && isBlock(value))) continue;
    if (kind === 'list' || (kind === 'map' && flow)) count++;
    if (key) count += soundMarks(key) + (value ? 1 : 0);
    if (value) count += soundMarks(value);
  }
  return count;
}

/** The library reads a whole line again for each mistake on it. `sound` marks are known to be none. */
function checkLines(source: string, sound: number): void {
  const doubtful = marksIn(source) - sound;
  let reading = 0;
  for (const [index, line] of source.split('\n').entries()) {
    reading += line.length * Math.min(doubtful, marksIn(line));
    if (reading > MAX_LINE_READING) {
      throw new LimitError(`Line ${index + 2} is too long for its properties to be read. Split it.`);
    }
  }
}

/** Refuses what would stall the library, and finds the first mistake that it would miss or explain poorly. */
function survey(source: string) {
  const anchoredSizes = new Map<string | undefined, number>();
  const collectionKeys: Node[] = [];
  let mistake: NoteError | undefined;

  function checkKeys(keys: Node[]): void {
    if (keys.length > MAX_PROPERTIES) {
      throw new LimitError('It has more than 1,000 properties. Move some to another note.');
    }
    const names = new Set<string>();
    for (const key of keys) {
      if (isCollection(key)) collectionKeys.push(key);
      const name = keyName(key);
      if (name === undefined) continue;
      if (names.has(name)) mistake ??= invalid(source, key.start, `${name} is given twice`);
      names.add(name);
    }
  }

  /** How many values a node holds once its aliases are written out. */
  function sizeOf(node: Node, depth: number): number {
    if (node.kind === 'alias') {
      const size = anchoredSizes.get(node.text.slice(1));
      if (!size) mistake ??= invalid(source, node.start, 'text that starts with * needs quotes');
      return size ?? 1;
    }
    if (depth > MAX_DEPTH) throw overgrown();
    if (isCollection(node)) checkKeys(node.members.flatMap(({ key }) => key ?? []));
    // An alias inside its own anchor never ends.
    anchoredSizes.set(node.anchor, Infinity);
    const size = childrenOf(node).reduce((sum, child) => sum + sizeOf(child, depth + 1), 1);
    if (size > MAX_VALUES) throw overgrown();
    anchoredSizes.set(node.anchor, size);
    return size;
  }

  try {
    const roots = treesOf(source);
    checkLines(source, roots[0] ? soundMarks(roots[0]) : 0);
    for (const root of roots) sizeOf(root, 0);
    // Repeated keys and unknown aliases are mistakes that look sound.
    if (mistake) checkLines(source, 0);
    return { root: roots[0], collectionKeys, mistake };
  } catch (error) {
    // The stack overflowed.
    throw error instanceof RangeError ? overgrown() : error;
  }
}

/** To YAML, `{{date}}` is a map whose key is a map. The library warns of such keys in the console, unless they are quoted. */
function withKeysQuoted(source: string, keys: Node[]): string {
  let quoted = '';
  let done = 0;
  for (const { start, end } of keys.sort((a, b) => a.start - b.start)) {
    const text = source.slice(start, end);
    // Quotes must not hide a mistake or an anchor, nor move a line.
    if (start < done || !/^[[{][^&\n]*[\]}]$/.test(text) || !meaningOf(text)) continue;
    quoted += source.slice(done, start) + JSON.stringify(text);
    done = end;
  }
  return quoted + source.slice(done);
}

function explained(source: string, error: Partial<YAMLError>, mistake?: NoteError): NoteError {
  const { code, linePos, message = '' } = error;
  if (mistake && (!linePos || code === 'DUPLICATE_KEY')) return mistake;
  if (/alias count/.test(message)) return overgrown();
  const cause = message.replace(/( at line \d+, column \d+|\n).*/s, '');
  if (!linePos) return new NoteError(`The properties aren't valid YAML: ${cause}.`);
  const linesBefore = source.split('\n').slice(0, linePos[0].line - 1);
  return invalid(source, [...linesBefore, ''].join('\n').length, cause);
}

export interface Yaml {
  source: string;
  root?: Node;
  /** Empty when the block holds no map, as when it is prose between two rules. */
  data: Record<string, unknown>;
}

function parseAfresh(source: string): Yaml {
  checkSize(source);
  const { root, collectionKeys, mistake } = survey(source);
  let data: unknown;
  try {
    data = parse(withKeysQuoted(source, collectionKeys));
  } catch (error) {
    throw explained(source, error as YAMLError, mistake);
  }
  if (mistake) throw mistake;
  if (root?.kind === 'scalar' && /^[\p{L}_]+[:：](?!\/)/u.test(root.text)) {
    throw invalid(source, root.start, 'a name needs a colon and a space after it');
  }
  return { source, root, data: (root?.kind === 'map' ? data : {}) as Yaml['data'] };
}

let latest: Yaml | undefined;

/** An edit reads one block several times running, so the latest result is shared. Never change it. */
export const parseYaml = (source: string): Yaml =>
  latest?.source === source ? latest : (latest = parseAfresh(source));
