// The record's lines in a note. Each stands alone, so that moving or rewording one costs no other.
import { splitNote } from '../yaml/frontmatter';
import { replaceLinks } from './links';

/** What a line says before its reason, and what it starts with if it takes an earlier line back. */
export const WHY = '. Why: ';
export const UNDONE = 'Undone: ';
/** Leads a callout's lines, and links to their session. */
export const HEADING = 'Lasting changes';

/** A line's block id holds the time of its save and its place in it. */
export const lineId = (at: number, index: number): string => `intrigue-${at.toString(36)}c${index}`;
export const undoneId = (id: string): string => `${id}-undone`;

export const LINE_ID = /\s\^(intrigue-([a-z\d]{8,9})c(\d+))(-undone)?\s*$/;

export interface RecordLine {
  id: string;
  at: number;
  index: number;
  isUndone: boolean;
  /** As written, without its bullet and id. */
  markdown: string;
  /** The callout that it is in. Its `heading` is the line that leads its changes. */
  callout?: { title: string; anchor?: string; heading?: string };
}

const QUOTES = /^(?:\s*>)+/;
const BULLET = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?/;

/** Reads them however a formatter has left them: with other bullets, indents or line ends, or wrapped. */
export function readRecordLines(text: string): RecordLine[] {
  const found: RecordLine[] = [];
  let callout: RecordLine['callout'];
  let item = '';
  for (const line of splitNote(text).body.split(/\r?\n/)) {
    const content = line.replace(QUOTES, '').trim();
    const title = /^\[!intrigue\][-+]?(.*)/i.exec(content)?.[1];
    if (title !== undefined) callout = { title: plainWords(title.trim()).text };
    else if (content && !QUOTES.test(line)) {
      if (callout) callout.anchor = /^\^(intrigue-\S+)$/.exec(content)?.[1];
      callout = undefined;
    }
    item = BULLET.test(content) ? content.replace(BULLET, '') : content && item && `${item} ${content}`;
    if (callout && item.startsWith(HEADING)) callout.heading = item;
    const match = LINE_ID.exec(item);
    if (!match) continue;
    const [, id = '', time = '', index, undone] = match;
    const markdown = item.slice(0, match.index);
    found.push({ id, at: parseInt(time, 36), index: Number(index), isUndone: !!undone, markdown, callout });
    item = '';
  }
  return found;
}

/** Stands for a link in `plainWords`, with the link's number after it. No keyboard has these marks. */
export const LINK = /\uE000(\d+)\uE001/;
export const linkMark = (index: number): string => `\uE000${index}\uE001`;

/** The words that some Markdown shows, and where its links lead. */
export function plainWords(markdown: string): { text: string; linkpaths: string[] } {
  const linkpaths: string[] = [];
  const text = replaceLinks(markdown.replaceAll('\\[', '\uE002'), ({ path }) =>
    linkMark(linkpaths.push(path) - 1),
  )
    .replace(/\\([^\p{L}\p{N}\s])/gu, (_, mark: string) => (mark === '\uE002' ? '\\[' : mark))
    .replaceAll('\uE002', '[')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replace(/\s+/g, ' ')
    .replaceAll(' -> ', ' → ');
  return { text, linkpaths };
}
