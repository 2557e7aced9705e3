// Where the members of the library's collections lie in the source, which its document tree doesn't say.
import {
  isCollection as isAnyCollection,
  isMap,
  isPair,
  isScalar,
  Parser,
  type CST,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

export type Node = ParsedNode | null | undefined;
export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed<ParsedNode>;

/** One pair of a map, or one item of a list. */
export interface Member {
  /** At its dash, anchor or key. */
  start: number;
  /** After its dash or colon, and any anchor or tag. */
  lead: number;
  /** Before any comment or line end that follows. */
  end: number;
  value: Node;
  /** In a flow collection, the commas on either side. */
  commaBefore?: number;
  commaAfter?: number;
}

/** A pair that stands alone in a flow list, as in `[a: 1]`, is a map too, but has no source of its own to edit. */
export const isCollection = (node: Node): node is Collection => isAnyCollection(node) && !!node.srcToken;

export const isBlock = (node: Node): node is Collection => isCollection(node) && !node.flow;

export const columnOf = ({ srcToken }: Collection): number => srcToken?.indent ?? 0;

export const valuesOf = (collection: Collection): Node[] =>
  isMap(collection) ? collection.items.map(({ value }) => value) : collection.items;

/** The keys and values directly inside a node. */
export function childrenOf(node: Node): ParsedNode[] {
  if (!isAnyCollection(node)) return [];
  return isMap(node) ? node.items.flatMap(({ key, value }) => (value ? [key, value] : key)) : node.items;
}

/** The name that a key has once it is read. */
export const keyName = (key: Node): string | undefined =>
  isScalar(key) ? String((key.value as string | number | boolean | null) ?? '') : undefined;

/** A plain or quoted value, as it is typed. */
export const spellingOf = (node: Node): string | undefined =>
  isScalar(node) && node.srcToken?.type !== 'block-scalar' ? node.srcToken?.source : undefined;

/** The library's ranges of block values take in the line end, and the comments after them. */
function endOf(source: string, node: ParsedNode): number {
  const last = isBlock(node) ? childrenOf(node).at(-1) : undefined;
  if (last) return endOf(source, last);
  const [start, end] = node.range;
  return start + source.slice(start, end).replace(/\r?\n$/, '').length;
}

/** Dashes, colons, anchors and tags. */
const marks = (tokens: CST.SourceToken[] = []) =>
  tokens.filter(({ type }) => !['space', 'newline', 'comment', 'comma'].includes(type));

export function memberOf(source: string, collection: Collection, index: number): Member {
  const tokens: CST.CollectionItem[] = collection.srcToken?.items ?? [];
  // An item of tokens may hold only comments or a comma.
  const item = tokens.filter(({ start, sep, value }) => sep || value || marks(start).length)[index];
  const member = collection.items[index];
  if (!item || !member) throw new Error(`The collection has no member ${index}.`);
  const end = endOf(source, isPair(member) ? (member.value ?? member.key) : member);
  const lastMark = marks(isPair(member) ? item.sep : item.start).at(-1);
  const commaIn = (at?: CST.CollectionItem) => at?.start.find(({ type }) => type === 'comma')?.offset;
  return {
    start: (marks(item.start)[0] ?? item.key ?? marks(item.sep)[0] ?? item.value)?.offset ?? 0,
    lead: lastMark ? lastMark.offset + lastMark.source.length : end,
    end,
    value: isPair(member) ? member.value : member,
    commaBefore: commaIn(item),
    commaAfter: commaIn(tokens[tokens.indexOf(item) + 1]),
  };
}

function commentsIn(part: unknown): CST.SourceToken[] {
  if (typeof part !== 'object' || !part) return [];
  const token = part as CST.SourceToken;
  return token.type === 'comment' ? [token] : Object.values(part).flatMap(commentsIn);
}

export function commentsBetween(source: string, from: number, to: number): string[] {
  if (!source.slice(from, to).includes('#')) return [];
  return commentsIn([...new Parser().parse(source)])
    .filter(({ offset }) => offset >= from && offset < to)
    .sort((a, b) => a.offset - b.offset)
    .map((comment) => comment.source);
}
