import matter from 'gray-matter';
import { NoteError } from '../context';
import { checkSize, parseYaml } from './parse';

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

const LEADING_GAP = /^(\uFEFF?)[ \t\r\n\u00a0]+(?=---)/;

/** The note with its first fence moved up to the first line. */
export const withoutLeadingGap = (text: string): string => text.replace(LEADING_GAP, '$1');

/** Whether blank lines or spaces are all that keeps Obsidian from reading a block of properties. */
export function misplacedProperties(text: string): boolean {
  const moved = withoutLeadingGap(text);
  const block = moved === text ? undefined : findBlock(moved);
  return Boolean(block && /^(#.*\r?\n)*[\p{L}_][\p{L}\p{N}_ -]*:\s/u.test(moved.slice(block.from, block.to)));
}

export const MISPLACED =
  'Obsidian ignores its properties, because their opening --- isn’t at the very start of the note. Remove the blank space above it.';

export function readFrontmatter(text: string): Record<string, unknown> {
  const block = findBlock(text);
  if (!block && /^\uFEFF?--- *\r[^\n]*\r---/.test(text)) {
    throw new NoteError('Its lines end in a bare CR, so its properties go unread. Save it with LF or CRLF.');
  }
  if (!block) return {};
  const yaml = text.slice(block.from, block.to);
  checkSize(yaml);
  // gray-matter's fences are looser than Obsidian's and may name a language to run, so it gets plain ones.
  return matter(`---\n${yaml}---\n`, {
    delimiters: ['---', '---\n'],
    // Otherwise a note's own `excerpt_separator` would be searched for, whatever its type.
    excerpt: () => '',
    engines: { yaml: (source) => structuredClone(parseYaml(`${source.slice(1)}\n`).data) },
  }).data;
}
