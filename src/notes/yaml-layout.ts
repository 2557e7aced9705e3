// Where things lie in the source of a YAML block.
import { CST, isCollection, isMap, isNode, isPair, isScalar, isSeq, Lexer, visit } from 'yaml';
import type { Document, Node, YAMLMap, YAMLSeq } from 'yaml';
import type { Style } from './yaml-text';

export type Collection = YAMLMap | YAMLSeq;

export const isBlock = (node: unknown): node is Collection => isCollection(node) && !node.flow;

export const columnOf = (collection: Collection): number => (collection.srcToken as CST.BlockMap).indent;

export const lineStart = (source: string, offset: number): number =>
  offset && source.lastIndexOf('\n', offset - 1) + 1;

/** Where the line's text ends, before its line end. */
export const lineEnd = (source: string, offset: number): number =>
  offset + source.slice(offset).search(/\r?\n|$/);

export const nextLine = (source: string, offset: number): number => source.indexOf('\n', offset) + 1;

/** Where a value's own text ends: before any comment or line end that follows it. */
function endOf(source: string, node: unknown): number {
  if (isPair(node)) return endOf(source, node.value ?? node.key);
  if (isBlock(node)) return endOf(source, node.items.at(-1));
  const end = isNode(node) ? (node.range?.[1] ?? 0) : 0;
  if (source[end - 1] !== '\n') return end;
  return end - (source[end - 2] === '\r' ? 2 : 1);
}

/** One pair of a map, or one item of a list. */
export interface Member {
  /** At its dash, anchor or key. */
  start: number;
  /** After its dash or colon, and any anchor or tag. */
  lead: number;
  end: number;
  value: Node | undefined;
  /** In a flow collection, the commas on either side. */
  commaBefore?: number;
  commaAfter?: number;
}

const marks = (tokens: CST.SourceToken[] = []) =>
  tokens.filter(({ type }) => !['space', 'newline', 'comment', 'comma'].includes(type));

export function memberOf(source: string, collection: Collection, index: number): Member {
  const all = (collection.srcToken as CST.FlowCollection).items;
  const tokens = collection.flow ? all : all.filter(({ start, sep }) => sep ?? marks(start).length);
  const { start, key, sep, value } = tokens[index] ?? { start: [] };
  const item = collection.items[index];
  const node = isPair(item) ? item.value : item;
  const end = endOf(source, item);
  const last = marks(isPair(item) ? sep : start).at(-1);
  const comma = (i: number) => tokens[i]?.start.find(({ type }) => type === 'comma')?.offset;
  return {
    start: (marks(start)[0] ?? key ?? value)?.offset ?? end,
    lead: last ? last.offset + last.source.length : end,
    end,
    value: isNode(node) ? node : undefined,
    commaBefore: comma(index),
    commaAfter: comma(index + 1),
  };
}

export function commentsBetween(source: string, from: number, to: number): string[] {
  if (!source.slice(from, to).includes('#')) return [];
  const comments: string[] = [];
  let offset = 0;
  let previous = '';
  for (const token of new Lexer().lex(source)) {
    if (previous !== CST.SCALAR && token.startsWith('#') && offset >= from && offset < to)
      comments.push(token);
    if (![CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(token)) offset += token.length;
    previous = token;
  }
  return comments;
}

/** The note's own habits, and the spelling of the values inside a node that is about to be rewritten. */
export function styleOf(source: string, document: Document, rewritten?: Node): Style {
  let listIndent: number | undefined;
  let mapIndent: number | undefined;
  const root = document.contents;
  if (isMap(root) && !root.flow) {
    for (const { value } of root.items) {
      if (!isBlock(value)) continue;
      if (isSeq(value)) listIndent ??= columnOf(value) - columnOf(root);
      else mapIndent ??= columnOf(value) - columnOf(root);
    }
  }
  const spelled = new Map<unknown, string>();
  if (isCollection(rewritten)) {
    visit(rewritten, (_, node) => {
      if (!isScalar(node) || node.tag || !node.range) return;
      const text = source.slice(node.range[0], node.range[1]);
      if (text && !text.includes('\n')) spelled.set(node.value, text);
    });
  }
  return { indent: listIndent ?? mapIndent ?? 2, json: /^\s*\{\s*"/.test(source), spelled };
}
