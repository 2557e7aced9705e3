import matter from 'gray-matter';
import { isAlias, isMap, isScalar, parseDocument, visit, type Document } from 'yaml';
import { NoteError } from './context';

const MAX_PROPERTIES = 1000;
const MAX_KILOBYTES = 256;

export class LimitError extends NoteError {}

const OPENING = /^\uFEFF?---[ \t]*\r?\n/;
const CLOSING = /\n---[ \t]*(?:\r?\n|$)/;

/** Where the YAML lies between the fences, and where the body starts. */
export function findBlock(text: string): { from: number; to: number; end: number } | undefined {
  const from = OPENING.exec(text)?.[0].length;
  const closing = from && CLOSING.exec(text.slice(from - 1));
  if (!closing) return undefined;
  const to = from + closing.index;
  return { from, to, end: to + closing[0].length - 1 };
}

export function splitNote(text: string): { head: string; body: string } {
  const end = findBlock(text)?.end ?? (text.startsWith('\uFEFF') ? 1 : 0);
  return { head: text.slice(0, end), body: text.slice(end) };
}

/** The line end in use at an offset: that of the line before it, or else the first. */
export function lineEndAt(text: string, offset: number): string {
  const before = text.lastIndexOf('\n', offset - 1);
  return text[(before < 0 ? text.indexOf('\n') : before) - 1] === '\r' ? '\r\n' : '\n';
}

/** The name that a YAML key has once it is read. */
export const keyName = (key: unknown): string | undefined =>
  isScalar<string | number | boolean | null>(key) ? String(key.value ?? '') : undefined;

function invalid(source: string, offset: number, cause: string): NoteError {
  const index = source.slice(0, Math.min(offset, source.trimEnd().length)).split('\n').length - 1;
  const line = source.split('\n')[index] ?? '';
  let advice = '';
  if (/^ *\t/.test(line)) advice = ' Indent with spaces.';
  else if (/[\u00a0\u202f]/.test(line)) advice = ' Retype its no-break spaces as ordinary ones.';
  else if (/^[^"']*\[\[|: .*: /.test(line)) advice = ' Put the whole value in quotes.';
  // The opening fence is line 1.
  return new NoteError(
    `The properties aren't valid YAML at line ${index + 2}, “${line.trim().slice(0, 60)}”: ${cause}.${advice}`,
  );
}

/** The library's own check of keys takes quadratic time, and it gives no line for a stray alias. */
function checkNodes(source: string, document: Document): void {
  const anchors = new Set<string | undefined>();
  visit(document, {
    Node(_, node) {
      const offset = node.range?.[0] ?? 0;
      if (!isAlias(node)) anchors.add(node.anchor);
      else if (!anchors.has(node.source))
        throw invalid(source, offset, 'text that starts with * needs quotes');
      if (!isMap(node)) return;
      if (node.items.length > MAX_PROPERTIES) {
        throw new LimitError('It has more than 1,000 properties. Move some to another note.');
      }
      const names = new Set<string | undefined>();
      for (const { key } of node.items) {
        if (!isScalar(key)) continue;
        const name = keyName(key);
        if (names.has(name)) throw invalid(source, key.range?.[0] ?? offset, `${name} is given twice`);
        names.add(name);
      }
    },
  });
}

export interface Yaml {
  source: string;
  document: Document.Parsed;
  /** Empty when the block holds no map, as when it is prose between two rules. */
  data: Record<string, unknown>;
}

export function parseYaml(source: string): Yaml {
  if (new TextEncoder().encode(source).length > MAX_KILOBYTES * 1024) {
    throw new LimitError(`Its properties take more than ${MAX_KILOBYTES} KB. Move some to the note's text.`);
  }
  try {
    const options = { keepSourceTokens: true, uniqueKeys: false, prettyErrors: false };
    const document = parseDocument(source, { ...options, logLevel: 'error' });
    const { contents, errors } = document;
    if (errors[0]) throw invalid(source, errors[0].pos[0], errors[0].message);
    if (isScalar(contents) && /^[\p{L}_]+[:：](?!\/)/u.test(contents.source)) {
      throw invalid(source, contents.range[0], 'a name needs a colon and a space after it');
    }
    checkNodes(source, document);
    const data = (isMap(contents) ? document.toJS() : {}) as Yaml['data'];
    // Throws if an alias holds itself.
    JSON.stringify(data);
    return { source, document, data };
  } catch (error) {
    if (error instanceof NoteError) throw error;
    throw new NoteError('Its YAML aliases multiply, or its values nest too deeply. Write the values out.');
  }
}

export function readFrontmatter(text: string): Record<string, unknown> {
  const block = findBlock(text);
  if (!block && /^\uFEFF?--- *\r[^\n]*\r---/.test(text)) {
    throw new NoteError('Its lines end in a bare CR, so its properties go unread. Save it with LF or CRLF.');
  }
  if (!block) return {};
  // gray-matter's fences are looser than Obsidian's and may name a language to run, so it gets plain ones.
  return matter(`---\n${text.slice(block.from, block.to)}---\n`, {
    delimiters: ['---', '---\n'],
    engines: { yaml: (source) => parseYaml(`${source.slice(1)}\n`).data },
  }).data;
}
