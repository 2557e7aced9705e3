// Finds what a link means in a note: a table, a list, or the note's own blocks and lines.
import { nearest } from '../../dice/nearest';
import type { Draw, Source } from './draw-text';
import { tableError } from './lookup';
import { cellsOf, headingOf, itemsOf, under, type Block } from './outline';
import { dieIn } from './ranges';
import { foldedHeader, readTable, type Table } from './table';

/** Links leave out a heading's punctuation. */
const letters = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const isRollable = ({ type }: Block) => type === 'table' || type === 'list';
const textOf = ({ lines }: Block) => lines.join('\n').trim();

const isTable = ({ type }: Block) => type === 'table';
const headersOf = (block: Block) => (isTable(block) ? cellsOf(block.lines[0] ?? '') : []);

function headed(blocks: Block[], title: string, name: string): Block[] {
  const headings = blocks.filter(({ type }) => type === 'heading');
  const found = headings.find((block) => letters(headingOf(block)) === letters(title));
  if (found) return under(blocks, found);
  const meant = nearest(title, headings.map(headingOf));
  throw tableError(`${name} has no heading “${title}”.`, meant && `Did you mean “${meant}”?`);
}

function linked(
  blocks: Block[],
  { id, heading, above = [] }: Source & { type: 'note' },
  name: string,
): Block[] {
  if (id) {
    const named = blocks.filter(({ ids }) => ids.includes(id.toLowerCase()));
    if (named.length) return named;
    throw tableError(`${name} has no block ^${id}.`, 'Put that id on the line after the table.');
  }
  return heading
    ? [...above, heading].reduce((within, title) => headed(within, title, name), blocks)
    : blocks;
}

/** The first table, or else the first list, looked for first among the blocks that no subheading comes before. */
function firstRollable(blocks: Block[]): Block | undefined {
  const end = blocks.findIndex(({ type }) => type === 'heading');
  const own = blocks.slice(0, end < 0 ? undefined : end);
  return own.find(isTable) ?? own.find(isRollable) ?? blocks.find(isTable) ?? blocks.find(isRollable);
}

/** What a link to a whole note means: its one table with a die, or its only table or list. */
function soleRollable(blocks: Block[]): Block | undefined {
  const all = blocks.filter(isRollable);
  const lookups = all.filter((block) => dieIn(headersOf(block)[0] ?? '') !== undefined);
  return [lookups, all].find(({ length }) => length === 1)?.[0];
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
  const target = isWhole
    ? source.type === 'note' && !isDiceRoller
      ? soleRollable(within)
      : undefined
    : firstRollable(within);
  const headers = target ? headersOf(target).map(foldedHeader) : [];

  const die = options.find((option) => /^lookup\s*=/i.test(option));
  const [column = draw.flags?.find((flag) => flag && headers.includes(flag)), ...more] = options.filter(
    (option) => option !== die,
  );
  const kinds = column?.toLowerCase().split(/\s*,\s*/) ?? [];
  const wantsParts =
    kinds.length &&
    kinds.every((kind) => KIND.test(kind)) &&
    !headers.some((header) => kinds.includes(header));
  if (more[0])
    throw tableError(
      `“${more[0]}” is one option too many.`,
      'Name one column, or one list of kinds of block.',
    );

  if (wantsParts) return { results: kinds.flatMap((kind) => partsOf(within, kind)), isProse: true };
  if (target?.type === 'table') {
    const cells = target.lines.filter((_, i) => i !== 1).map(cellsOf);
    return readTable(cells, { column, die: die?.replace(/^.*?=\s*/, ''), isDiceRoller });
  }
  if (column ?? die)
    throw tableError(
      `“${column ?? die}” needs a table, and ${name} has none there.`,
      'Or use line, section, paragraph or listItem.',
    );
  return target ? { results: itemsOf(target) } : { results: within.map(textOf), isProse: true };
}

/** What goes after a note's name in a link to each of its tables and named lists. */
export function anchorsIn(blocks: Block[]): string[] {
  const titleOf = (block: Block) =>
    headingOf(block)
      .replace(/[#|^[\]:`*]+/g, ' ')
      .replace(/\s+/g, ' ')
      .trim();
  const seen = new Set<string>();
  let chain: Block[] = [];
  let heading: string | undefined;
  return blocks.flatMap((block) => {
    if (block.type === 'heading') {
      chain = [...chain.filter(({ level = 0 }) => level < (block.level ?? 0)), block];
      const title = titleOf(block);
      // A title that has been used before is told apart by the headings above it.
      heading = seen.has(letters(title)) ? chain.map(titleOf).join('#') : title;
      seen.add(letters(title));
    }
    if (!isRollable(block)) return [];
    const anchor = block.ids[0]
      ? `#^${block.ids[0]}`
      : heading && block.type === 'table'
        ? `#${heading}`
        : [];
    // A heading leads only to its first table.
    if (block.type === 'table') heading = undefined;
    return anchor;
  });
}
