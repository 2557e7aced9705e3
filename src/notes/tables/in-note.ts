// Finds what a link means in a note: a table, a list, or the note's own blocks and lines.
import { nearest } from '../../dice/nearest';
import type { Draw, Source } from './draw-text';
import { tableError } from './lookup';
import { cellsOf, headingOf, itemsOf, under, type Block } from './outline';
import { dieIn } from './ranges';
import { readTable, type Table } from './table';

/** Links leave out a heading's punctuation. */
const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ').trim();

const isRollable = ({ type }: Block) => type === 'table' || type === 'list';
const textOf = ({ lines }: Block) => lines.join('\n').trim();

function linked(blocks: Block[], { id, heading }: Source & { type: 'note' }, name: string): Block[] {
  if (id) {
    const named = blocks.filter(({ ids }) => ids.includes(id.toLowerCase()));
    if (named.length) return named;
    throw tableError(`${name} has no block ^${id}.`, 'Put that id on the line after the table.');
  }
  if (!heading) return blocks;
  const headings = blocks.filter(({ type }) => type === 'heading');
  const found = headings.find((block) => letters(headingOf(block)) === letters(heading));
  if (found) return under(blocks, found);
  const meant = nearest(heading, headings.map(headingOf));
  throw tableError(`${name} has no heading “${heading}”.`, meant && `Did you mean “${meant}”?`);
}

const KIND = /^(line|section|paragraph|heading(-[1-6])?|listitem|list|table|code|blockquote|callout)$/;

function partsOf(blocks: Block[], kind: string): string[] {
  if (kind === 'line') return blocks.flatMap(({ lines }) => lines.map((line) => line.trim()).filter(Boolean));
  if (kind === 'listitem') return blocks.filter(({ type }) => type === 'list').flatMap(itemsOf);
  if (kind === 'section') {
    const innermost = blocks.filter(({ type }, i) => type === 'heading' && blocks[i + 1]?.type !== 'heading');
    return innermost.map((heading) =>
      [`**${headingOf(heading)}**`, ...under(blocks, heading).map(textOf)].join('\n\n'),
    );
  }
  const fits = ({ type, level, isQuoted }: Block) =>
    isQuoted ? ['blockquote', 'callout'].includes(kind) : [type, `${type}-${level}`].includes(kind);
  return blocks.filter(fits).map((block) => (block.type === 'heading' ? headingOf(block) : textOf(block)));
}

/** `isProse` results are parts of a note, so the dice in their words aren't for rolling. */
export type Found = Table & { isProse?: boolean };

/** `options` are the draw's own, less those that say how to draw. */
export function findIn(blocks: Block[], source: Source, options: string[], draw: Draw, name: string): Found {
  const { isDiceRoller } = draw;
  const isWhole = source.type !== 'note' || !(source.id ?? source.heading);
  const within = source.type === 'note' ? linked(blocks, source, name) : blocks;
  const tables = within.filter(({ type }) => type === 'table');
  const lookups = tables.filter(({ lines }) => dieIn(cellsOf(lines[0] ?? '')[0] ?? '') !== undefined);
  const isOneTable = source.type === 'note' && !isDiceRoller && lookups.length === 1;
  const target = isWhole ? (isOneTable ? lookups[0] : undefined) : (tables[0] ?? within.find(isRollable));

  const die = options.find((option) => /^lookup\s*=/i.test(option));
  const [column, ...more] = options.filter((option) => option !== die);
  const kinds = column?.toLowerCase().split(/\s*,\s*/) ?? [];
  const headers = target?.type === 'table' ? cellsOf(target.lines[0] ?? '') : [];
  const wantsParts = kinds.length && kinds.every((kind) => KIND.test(kind)) && !headers.some((header) => kinds.includes(header.toLowerCase()));
  if (more[0]) throw tableError(`“${more[0]}” is one option too many.`, 'Name one column, or one list of kinds of block.');

  if (wantsParts) return { results: kinds.flatMap((kind) => partsOf(within, kind)), isProse: true };
  if (target?.type === 'table') {
    const cells = target.lines.filter((_, i) => i !== 1).map(cellsOf);
    return readTable(cells, { column, die: die?.replace(/^.*?=\s*/, ''), isDiceRoller });
  }
  if (column ?? die) throw tableError(`“${column ?? die}” needs a table, and ${name} has none there.`, 'Or use line, section, paragraph or listItem.');
  return target ? { results: itemsOf(target) } : { results: within.map(textOf), isProse: true };
}

/** What goes after a note's name in a link to each of its tables and named lists. */
export function anchorsIn(blocks: Block[]): string[] {
  let heading: string | undefined;
  return blocks.flatMap((block) => {
    if (block.type === 'heading') heading = headingOf(block).replace(/[#|^[\]:`*]+/g, ' ').replace(/\s+/g, ' ').trim();
    if (!isRollable(block)) return [];
    const anchor = block.ids[0] ? `#^${block.ids[0]}` : heading && block.type === 'table' ? `#${heading}` : [];
    // A heading leads only to its first table.
    if (block.type === 'table') heading = undefined;
    return anchor;
  });
}
