import { entriesOf, type Line } from '../../engine/log';
import { codeReader } from './code-lines';
import type { NoteContext } from '../context';
import { lineEndAt, splitNote } from '../yaml/frontmatter';
import { escapeText, partsAsMarkdown } from './escape';

export interface Callout {
  id: string;
  title: string;
  lines: Line[];
}

/** Obsidian folds a callout that is marked with a minus, with or without the plugin. */
const FOLD = '[!intrigue-details]- Details';

export const inFold = (items: string[]): string[] => [FOLD, ...items].map((text) => `> ${text}`);

/** A list, with each detail nested under the line before it. */
export function linesAsMarkdown(lines: Line[], context: NoteContext): string {
  const item = ({ parts }: Line) => `- ${partsAsMarkdown(parts, context)}`;
  return entriesOf(lines)
    .flatMap(({ line, details }) => {
      const items = details.map(item);
      const nested = line.folds && items.length ? inFold(items) : items;
      return [item(line), ...nested.map((text) => `    ${text}`)];
    })
    .join('\n');
}

/** Obsidian allows only Latin letters, digits and hyphens in a block id. */
const blockId = (id: string) => id.replace(/[^a-zA-Z\d-]/g, (mark) => `-${mark.charCodeAt(0).toString(36)}`);

/** What opens a stretch that a blank line doesn't end, and the escapes and inline code in which nothing does. */
const OPENERS = /^ {0,3}(?:<!--|\$\$|<(pre|script|style|textarea)(?![^\s>]))|%%|\\.|<!--.*?-->|(`+)[^`]+\2/gi;

function closerOf([text, tag]: RegExpExecArray): string | undefined {
  if (tag) return `</${tag.toLowerCase()}>`;
  const mark = text.trim();
  if (mark === '<!--') return '-->';
  return mark === '%%' || mark === '$$' ? mark : undefined;
}

/** The line that would close the code, comment, formula or HTML that a note ends inside, if it does. */
function missingCloser(body: string): string | undefined {
  const codeLines = codeReader();
  let closer: string | undefined;
  let isInline = false;
  for (const line of body.split('\n')) {
    if (codeLines.read(line, Boolean(closer))) continue;
    for (let at = 0; ;) {
      if (closer) {
        const end = line.replace(/<\/\w+>/g, (tag) => tag.toLowerCase()).indexOf(closer, at);
        if (end < 0) break;
        [at, closer] = [end + closer.length, undefined];
      }
      OPENERS.lastIndex = at;
      const match = OPENERS.exec(line);
      if (!match) break;
      [at, closer] = [OPENERS.lastIndex, closerOf(match)];
      isInline = match.index > 0;
    }
  }
  // A comment that opens in the middle of a line may be mere text, so its closer mustn't open a block.
  return closer && isInline ? '… %%' : (closer ?? codeLines.closer());
}

/** Adds Markdown to the end of a note, after a blank line and outside any code or comment. */
export function appendBlock(text: string, block: string): string {
  const { head, body } = splitNote(text);
  const closer = missingCloser(body);
  const isEmptyNote = !body && head.length <= 1;
  let gap = isEmptyNote || text.endsWith('\n') ? '' : '\n';
  if (closer) gap += `${closer}\n\n`;
  else if (!isEmptyNote && !/\n\r?\n$/.test(text.slice(-3))) gap += '\n';
  return text + `${gap}${block}\n`.replaceAll('\n', lineEndAt(text, text.length));
}

/** Adds a callout to the end of a note, unless its id is there already. `more` is Markdown to end its list with. */
export function appendCallout(
  text: string,
  { id, title, lines }: Callout,
  context: NoteContext,
  more: string[] = [],
): string {
  const anchor = `^${blockId(id)}`;
  if (new RegExp(`(^|\\s)\\${anchor}[ \\t]*$`, 'm').test(text)) return text;
  const list = lines.length ? [linesAsMarkdown(lines, context)] : [];
  const callout = [`> [!intrigue] ${escapeText(title).trim()}`, ...list, ...more].join('\n');
  // The id of a callout goes on a line of its own, with a blank line before it.
  return appendBlock(text, `${callout.replaceAll('\n', '\n> ')}\n\n${anchor}`);
}
