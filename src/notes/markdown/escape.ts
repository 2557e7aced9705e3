import type { Part } from '../../engine/log';
import { nameOf, type Ref } from '../../engine/ref';
import type { NoteContext } from '../context';
import { canLink } from './links';

/** Marks that always mean something, those that do when doubled, tags, entities, and emphasis by underscore. */
const MARKUP = /[\\`*[\]|$^]|([%=~:{])\1+|#(?=\S)|&(?=#?\w+;)|[\p{L}\p{N}]?_+[\p{L}\p{N}]?/gu;
const BLOCK_MARK = /^( ?)([>#=]|[-+](?=[\s-]|$)|\d+(?=[.)](?:\s|$)))/;

const backslashed = (marks: string) => marks.replace(/[^\p{L}\p{N}]/gu, '\\$&');

/** Text as it must be written to stay text, on one line, in a callout or a table cell. */
export const escapeText = (text: string): string =>
  text
    .replace(/\s+/g, (gap, at) => (at && !/[^ \u00a0\u202f\u3000]/.test(gap) ? gap : ' '))
    .replace(MARKUP, (marks) => (/^[^_]_+[^_]$/u.test(marks) ? marks : backslashed(marks)))
    // Templater reads the source and knows no backslash.
    .replaceAll('<', '&lt;')
    .replaceAll('%>', '%&gt;')
    .replace(
      BLOCK_MARK,
      (_, gap: string, mark: string) => gap + (/\d/.test(mark) ? `${mark}\\` : `\\${mark}`),
    );

type Piece = string | { markup: string };

function linkPiece(ref: Ref, context: NoteContext, pipe: string): Piece {
  const text = context.linkText(ref);
  if (!canLink(text) || /[`<]/.test(text)) return nameOf(ref);
  return { markup: text.includes('/') ? `[[${text}${pipe}${nameOf(text)}]]` : `[[${text}]]` };
}

const piecesOf = (parts: Part[], context: NoteContext, pipe: string): Piece[] =>
  parts.flatMap((part) => {
    if (typeof part === 'string') return part;
    if ('who' in part) return linkPiece(part.who, context, pipe);
    if ('gm' in part) return piecesOf(part.gm, context, pipe);
    const { faces, hitsOn = Infinity } = part;
    return { markup: faces.map((face) => (face >= hitsOn ? `**${face}**` : face)).join(' ') };
  });

/** `pipe` is what parts a link from its alias, which a table needs escaped. */
export function partsAsMarkdown(parts: Part[], context: NoteContext, pipe = '|'): string {
  let markdown = '';
  // Neighbouring texts are escaped as one, since a mark may be split between them.
  let text = '';
  for (const piece of piecesOf(parts, context, pipe)) {
    if (typeof piece === 'string') text += piece;
    else {
      // An exclamation mark before a link would embed the note.
      markdown += escapeText(text).replace(/!$/, '\\!') + piece.markup;
      text = '';
    }
  }
  return (markdown + escapeText(text)).trim();
}

export function markdownTable(header: string[], rows: Part[][][], context: NoteContext): string {
  const cells = (row: Part[][]) => row.map((cell) => partsAsMarkdown(cell, context, '\\|'));
  return [cells(header.map((title) => [title])), header.map(() => '---'), ...rows.map(cells)]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}
