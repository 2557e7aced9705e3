// A note's body as blocks, so that a table or a list can be found by its block id or its heading.
import { uncommented } from '../markdown/comments';
import { codeReader } from '../markdown/code-lines';
import { splitNote } from '../yaml/frontmatter';

export interface Block {
  type: 'heading' | 'table' | 'list' | 'paragraph' | 'code';
  /** Without the marks of any quote or callout that it is in. */
  lines: string[];
  /** Its own id, and that of the callout around it. */
  ids: string[];
  /** A heading's. */
  level?: number;
  isQuoted: boolean;
}

const QUOTE = /^(?:\s*>)+ ?/;
const ITEM = /^(\s*)(?:[-*+]|\d+[.)])(?:\s+|$)(?:\[.\]\s+)?/;
const UNDERLINE = /^ {0,3}(?:(=+)|-{2,})\s*$/;
const ID = /(?:^|\s)\^([a-z\d-]+)\s*$/i;

const isDivider = (line = '') => line.includes('|') && line.includes('-') && /^[\s|:-]+$/.test(line);

function typeOf(line: string, next: string | undefined, open: Block | undefined): Block['type'] {
  if (open?.type === 'table' && line.includes('|')) return 'table';
  if (/^#{1,6}\s/.test(line)) return 'heading';
  if (line.includes('|') && isDivider(next?.replace(QUOTE, ''))) return 'table';
  return ITEM.test(line) || open?.type === 'list' ? 'list' : 'paragraph';
}

const isNumbered = (line = '') => /^\s*\d/.test(line);

/** Blank lines don't end a list, if what follows is indented or is another item of its kind. */
const continues = ({ lines }: Block, line: string) =>
  /^(?: {2}|\t)/.test(line) || (ITEM.test(line) && isNumbered(line) === isNumbered(lines[0]));

export function outline(text: string): Block[] {
  const lines = uncommented(splitNote(text).body).split(/\r?\n/);
  const blocks: Block[] = [];
  const code = codeReader();
  let open: Block | undefined;
  /** Where the blocks of the latest callout or quote start. */
  let quoteFrom = 0;
  let wasQuoted = false;
  /** A block that an id on a line of its own has ended. */
  let ended: Block | undefined;

  function name(id: string, isQuoted: boolean): void {
    // An id on a line of its own after a callout names all that is in it.
    const named = !isQuoted && blocks.at(-1)?.isQuoted ? blocks.slice(quoteFrom) : blocks.slice(-1);
    for (const block of named) block.ids.push(id.toLowerCase());
  }

  lines.forEach((whole, i) => {
    // The rows of a long table are most of the work, and none of them can start code.
    if (open?.type === 'table' && !open.isQuoted && whole[0] === '|' && whole.endsWith('|'))
      return open.lines.push(whole);
    const isCode = Boolean(code.read(whole, false));
    const isQuoted = QUOTE.test(whole);
    if (isQuoted && !wasQuoted) [quoteFrom, open] = [blocks.length, undefined];
    wasQuoted = isQuoted;
    const unquoted = whole.replace(QUOTE, '');
    const id = isCode ? undefined : ID.exec(unquoted)?.[1];
    const line = id ? unquoted.replace(ID, '') : unquoted;

    const underline = open?.type === 'paragraph' && open.lines.length === 1 && UNDERLINE.exec(line);
    if (open && underline) {
      Object.assign(open, { type: 'heading', level: underline[1] ? 1 : 2 });
      open = undefined;
    } else if (!isCode && (!line.trim() || /^\s*(?:\[![^\]]*\].*|([-*_])\s*(?:\1\s*){2,})$/.test(line)))
      open = undefined;
    else {
      let type = isCode ? 'code' : typeOf(line, lines[i + 1], open);
      const last = blocks.at(-1);
      const isList = last?.type === 'list' && last !== ended && last.isQuoted === isQuoted;
      if (isList && (type === 'list' || type === 'paragraph') && continues(last, line))
        [open, type] = [last, 'list'];
      if (open?.type !== type || type === 'heading') {
        blocks.push(
          (open = { type, lines: [], ids: [], isQuoted, level: /^#+(?=\s)/.exec(line)?.[0].length }),
        );
      }
      open.lines.push(line);
    }
    if (id) name(id, isQuoted);
    if (id && !line.trim()) ended = blocks.at(-1);
    return undefined;
  });
  return blocks;
}

/** A pipe inside a link or code doesn't end a cell, whether or not it is escaped. */
export function cellsOf(line: string): string[] {
  const guarded = /[\\`]|\[\[[^[\]|]*\|/.test(line)
    ? line.replace(/\\\||\[\[[^[\]]*\]\]|`[^`]*`/g, (part) => part.replace(/\\?\|/g, '\0'))
    : line;
  const cells = guarded.trim().split('|');
  if (!cells[0]) cells.shift();
  if (!cells.at(-1)) cells.pop();
  return cells.map((cell) => (guarded === line ? cell : cell.replaceAll('\0', '|')).trim());
}

/** A list's outermost items, each with what is nested under it. */
export function itemsOf({ lines }: Block): string[] {
  const depth = ITEM.exec(lines[0] ?? '')?.[1]?.length ?? 0;
  const items: string[] = [];
  for (const line of lines) {
    const indent = ITEM.exec(line)?.[1]?.length ?? Infinity;
    const text = line.replace(ITEM, '').trim();
    items.push(
      indent <= depth || !items.length ? text : `${items.pop()}${indent < Infinity ? ';' : ''} ${text}`,
    );
  }
  return items.filter(Boolean);
}

export const headingOf = ({ lines: [line = ''] }: Block): string => line.replace(/^#+\s+/, '').trim();

/** The blocks after a heading, up to the next of its level or a higher one. */
export function under(blocks: Block[], heading: Block): Block[] {
  const after = blocks.slice(blocks.indexOf(heading) + 1);
  const end = after.findIndex(({ type, level = 0 }) => type === 'heading' && level <= (heading.level ?? 0));
  return end < 0 ? after : after.slice(0, end);
}
