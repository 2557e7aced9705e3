// Reads a YAML block, or says what is wrong with it.
import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  Parser,
  Scalar,
  type CST,
  type Document,
  type ParsedNode,
  type YAMLMap,
} from 'yaml';
import { NoteError } from '../context';
import { childrenOf, isCollection, keyName, spellingOf, type Node } from './tree';

export const MAX_PROPERTIES = 1000;
const MAX_KILOBYTES = 256;
const MAX_DEPTH = 100;
/** More than the largest block can hold without aliases. */
const MAX_VALUES = 300_000;
const LONG_GAP = /(^|\S)\s{1001}/;
const SYNTAX = /[,:?&*!|>%@`'"\\[\]{}-]/g;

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

/** Stops at the first stray token. Only the first mistake is shown, and each token after it would be one more. */
function* tokensOf(source: string): Generator<CST.Token> {
  for (const token of new Parser().parse(source)) {
    yield token;
    if (token.type === 'error') return;
  }
}

/** The library makes an `Error` for each mistake. In a block of thousands, their stack traces would take seconds. */
function withoutStackTraces<T>(work: () => T): T {
  const limit: unknown = Reflect.get(Error, 'stackTraceLimit');
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    return work();
  } finally {
    Reflect.set(Error, 'stackTraceLimit', limit);
  }
}

function documentOf(source: string): Document.Parsed {
  // The library's own search for repeated keys takes quadratic time, and doesn't name the key.
  const composer = new Composer({ keepSourceTokens: true, uniqueKeys: false, logLevel: 'error' });
  const [first, second] = withoutStackTraces(() => [
    ...composer.compose(tokensOf(source), true, source.length),
  ]);
  const document = first as Document.Parsed;
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw overgrown();
  const [error] = document.errors;
  if (error) throw invalid(source, error.pos[0], error.message.replace(/\n.*/s, ''));
  if (second) throw invalid(source, second.range[0], 'a second document starts here');
  return document;
}

/** To YAML, `{{date}}` is a map whose key is a map, and `[[Ann]]` a list. Such a key is named as it is typed. */
function asTextKey(source: string, key: ParsedNode): ParsedNode {
  const text = isCollection(key) ? source.slice(key.range[0], key.range[1]) : '';
  // An anchor inside it may be needed further on.
  if (!/^[[{][^&\n]*[\]}]$/.test(text)) return key;
  return Object.assign(new Scalar(text), {
    range: key.range,
    source: text,
    anchor: key.anchor,
  }) as Scalar.Parsed;
}

function nameKeys(source: string, map: YAMLMap.Parsed): void {
  if (map.items.length > MAX_PROPERTIES) {
    throw new LimitError('It has more than 1,000 properties. Move some to another note.');
  }
  const names = new Set<string>();
  for (const pair of map.items) {
    pair.key = asTextKey(source, pair.key);
    const name = keyName(pair.key);
    if (name === undefined) continue;
    if (names.has(name)) throw invalid(source, pair.key.range[0], `${name} is given twice`);
    names.add(name);
  }
}

/** Names the keys, and refuses what is too large once its aliases are written out. */
function survey(source: string, root: ParsedNode): void {
  const anchoredSizes = new Map<string | undefined, number>();

  function sizeOf(node: ParsedNode, depth: number): number {
    if (isAlias(node)) {
      const size = anchoredSizes.get(node.source);
      if (!size) throw invalid(source, node.range[0], 'text that starts with * needs quotes');
      return size;
    }
    if (depth > MAX_DEPTH) throw overgrown();
    // An alias inside its own anchor never ends.
    anchoredSizes.set(node.anchor, Infinity);
    const size = childrenOf(node).reduce((sum, child) => sum + sizeOf(child, depth + 1), 1);
    if (size > MAX_VALUES) throw overgrown();
    anchoredSizes.set(node.anchor, size);
    if (isMap(node)) nameKeys(source, node);
    return size;
  }

  sizeOf(root, 0);
}

function explained(error: unknown): NoteError {
  if (error instanceof NoteError) return error;
  const { message } = error as Error;
  // A RangeError is the stack overflowing.
  if (error instanceof RangeError || /alias count/.test(message)) return overgrown();
  return new NoteError(`The properties aren't valid YAML: ${message}.`);
}

export interface Yaml {
  source: string;
  root: Node;
  /** Empty when the block holds no map, as when it is prose between two rules. */
  data: Record<string, unknown>;
}

function parseAfresh(source: string): Yaml {
  checkSize(source);
  try {
    const document = documentOf(source);
    const root = document.contents;
    if (root) survey(source, root);
    if (isScalar(root) && /^[\p{L}_]+[:：](?!\/)/u.test(spellingOf(root) ?? '')) {
      throw invalid(source, root.range[0], 'a name needs a colon and a space after it');
    }
    return { source, root, data: (isMap(root) ? document.toJS() : {}) as Yaml['data'] };
  } catch (error) {
    throw explained(error);
  }
}

let latest: Yaml | undefined;

/** An edit reads one block several times running, so the latest result is shared. Never change it. */
export const parseYaml = (source: string): Yaml =>
  latest?.source === source ? latest : (latest = parseAfresh(source));
