import type { Line } from '../rules/log';
import type { NoteContext } from './context';
import { lineEndAt, splitNote } from './frontmatter';
import { escapeText, partsAsMarkdown } from './markdown';

export interface Callout {
  id: string;
  title: string;
  lines: Line[];
}

/** A list, with each detail nested under the line before it. */
export function linesAsMarkdown(lines: Line[], context: NoteContext): string {
  const firstMain = lines.findIndex(({ detail }) => !detail);
  return lines
    .map(({ parts, detail }, i) => {
      const nested = detail && firstMain >= 0 && i > firstMain;
      return `${nested ? '    ' : ''}- ${partsAsMarkdown(parts, context)}`;
    })
    .join('\n');
}

/** Obsidian allows only Latin letters, digits and hyphens in a block id. */
const blockId = (id: string) => id.replace(/[^a-zA-Z\d-]/g, (mark) => `-${mark.charCodeAt(0).toString(36)}`);

/** The line that would close the code, comment or formula that a note ends inside, if it does. */
function missingCloser(body: string): string | undefined {
  const openers =
    /^([ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?=[^`\n]*$)|~{3,})|^ {0,3}(<!--|\$\$)|%%|\\.|<!--.*?-->|(`+)[^`\n]+\4/gm;
  for (let match; (match = openers.exec(body));) {
    const [text, margin = '', fence, block] = match;
    if (!fence && !block && text !== '%%') continue;
    const mark = fence ?? (block === '<!--' ? '-->' : (block ?? text));
    const indent = margin.replace(/\S/g, ' ');
    const closers = fence
      ? new RegExp(`\\n[ \\t]{0,${indent.length + 3}}${fence}+[ \\t]*$`, 'gm')
      : new RegExp(mark.replaceAll('$', '\\$'), 'g');
    closers.lastIndex = openers.lastIndex;
    if (closers.test(body)) {
      openers.lastIndex = closers.lastIndex;
      continue;
    }
    // A fence in a list item ends with the item.
    if (margin.length > 1 && /\n\S/.test(body.slice(match.index))) continue;
    // A comment that opens in the middle of a line may be mere text, so its closer mustn't open a block.
    const isInline = text === '%%' && match.index > 0 && body[match.index - 1] !== '\n';
    return isInline ? '… %%' : indent + mark;
  }
  return undefined;
}

/** Adds a callout to the end of a note, unless its id is there already. */
export function appendCallout(text: string, { id, title, lines }: Callout, context: NoteContext): string {
  const anchor = `^${blockId(id)}`;
  if (new RegExp(`(^|\\s)\\${anchor}[ \\t]*$`, 'm').test(text)) return text;

  const { head, body } = splitNote(text);
  const closer = missingCloser(body);
  const isEmptyNote = !body && head.length <= 1;
  let gap = isEmptyNote || text.endsWith('\n') ? '' : '\n';
  if (closer) gap += `${closer}\n\n`;
  else if (!isEmptyNote && !/\n\r?\n$/.test(text.slice(-3))) gap += '\n';

  const list = lines.length ? `\n${linesAsMarkdown(lines, context)}` : '';
  const callout = `> [!intrigue] ${escapeText(title).trim()}${list.replaceAll('\n', '\n> ')}`;
  // The id of a callout goes on a line of its own, with a blank line before it.
  return text + `${gap}${callout}\n\n${anchor}\n`.replaceAll('\n', lineEndAt(text, text.length));
}
