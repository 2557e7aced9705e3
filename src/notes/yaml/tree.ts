// Where each value lies in the source of a YAML block. Bad YAML gives a tree too, so that limits can be checked first.
import { parse, Parser, type CST } from 'yaml';

interface Range {
  start: number;
  /** Before any comment or line end that follows. */
  end: number;
}

interface Leaf extends Range {
  kind: 'scalar' | 'alias';
  text: string;
  anchor?: string;
  tagged?: boolean;
}

export interface Collection extends Range {
  /** A `pair` stands alone in a flow list, as in `[a: 1]`: a map without any source of its own. */
  kind: 'map' | 'list' | 'pair';
  flow: boolean;
  column: number;
  members: Member[];
  anchor?: string;
}

export type Node = Leaf | Collection;

/** One pair of a map, or one item of a list. It starts at its dash, anchor or key. */
export interface Member extends Range {
  /** After its dash or colon, and any anchor or tag. */
  lead: number;
  key?: Node;
  value?: Node;
  /** In a flow collection, the commas on either side. */
  commaBefore?: number;
  commaAfter?: number;
}

export const isCollection = (node?: Node): node is Collection => !!node && 'members' in node;

export const isBlock = (node?: Node): node is Collection => isCollection(node) && !node.flow;

/** The keys and values directly inside a node. */
export const childrenOf = (node: Node): Node[] =>
  isCollection(node) ? node.members.flatMap(({ key, value }) => [key ?? [], value ?? []].flat()) : [];

/** Dashes, colons, anchors and tags. */
const marks = (tokens: CST.SourceToken[] = []) =>
  tokens.filter(({ type }) => !['space', 'newline', 'comment', 'comma'].includes(type));

const find = (tokens: CST.SourceToken[] | undefined, wanted: CST.SourceToken['type']) =>
  tokens?.find(({ type }) => type === wanted);

const after = (token?: CST.SourceToken) => token && token.offset + token.source.length;

/** `before` is what leads up to the token. A value that is left out lies after that and its spaces. */
function nodeOf(token: CST.Token | null | undefined, before: CST.SourceToken[], offset: number): Node {
  const anchor = find(before, 'anchor')?.source.slice(1);
  if (token && 'items' in token) return { ...collectionOf(token), anchor };
  const last = marks(before).at(-1);
  const next = last && before[before.indexOf(last) + 1];
  const start = token?.offset ?? after(next?.type === 'space' ? next : last) ?? offset;
  const parts = token?.type === 'block-scalar' ? [...token.props, token] : [token];
  const text = parts
    .map((part) => (part && 'source' in part ? part.source : ''))
    .join('')
    .replace(/\r?\n$/, '');
  const kind = token?.type === 'alias' ? 'alias' : 'scalar';
  return { kind, start, end: start + text.length, text, anchor, tagged: !!find(before, 'tag') };
}

function memberOf(item: CST.CollectionItem, inMap: boolean): Member {
  const { start: opening, sep = [] } = item;
  const start = (marks(opening)[0] ?? item.key ?? marks(sep)[0] ?? item.value)?.offset ?? 0;
  if (inMap) {
    const key = nodeOf(item.key, opening, start);
    const value = item.value || find(sep, 'map-value-ind') ? nodeOf(item.value, sep, start) : undefined;
    const { end } = value ?? key;
    return { start, lead: after(marks(sep).at(-1)) ?? end, end, key, value };
  }
  let value: Node;
  if (item.sep || find(opening, 'explicit-key-ind')) {
    const pair = memberOf(item, true);
    value = { kind: 'pair', flow: true, column: 0, members: [pair], start, end: pair.end };
  } else value = nodeOf(item.value, opening, start);
  return { start, lead: after(marks(opening).at(-1)) ?? value.end, end: value.end, value };
}

function collectionOf(token: CST.BlockMap | CST.BlockSequence | CST.FlowCollection): Collection {
  const flow = token.type === 'flow-collection';
  const isMap = flow ? token.start.source === '{' : token.type === 'block-map';
  const items: CST.CollectionItem[] = token.items;
  const comma = (index: number) => find(items[index]?.start, 'comma')?.offset;
  // The last item may hold only comments or a comma.
  const members = items.flatMap((item, i) =>
    item.sep || item.value || marks(item.start).length
      ? { ...memberOf(item, isMap), commaBefore: comma(i), commaAfter: comma(i + 1) }
      : [],
  );
  const end = (flow ? after(token.end[0]) : members.at(-1)?.end) ?? token.offset;
  return { kind: isMap ? 'map' : 'list', flow, column: token.indent, members, start: token.offset, end };
}

const tokensOf = (source: string) => [...new Parser().parse(source)];

/** The root of each document. Valid YAML has one at most, and none if it holds only comments. */
export const treesOf = (source: string): Node[] =>
  tokensOf(source).flatMap((token) =>
    token.type === 'document' ? nodeOf(token.value, token.start, token.offset) : [],
  );

function commentsIn(part: unknown): CST.SourceToken[] {
  if (typeof part !== 'object' || !part) return [];
  const token = part as CST.SourceToken;
  return token.type === 'comment' ? [token] : Object.values(part).flatMap(commentsIn);
}

export function commentsBetween(source: string, from: number, to: number): string[] {
  if (!source.slice(from, to).includes('#')) return [];
  return commentsIn(tokensOf(source))
    .filter(({ offset }) => offset >= from && offset < to)
    .sort((a, b) => a.offset - b.offset)
    .map((comment) => comment.source);
}

/** What a value's source means on its own, or `undefined` if nothing. */
export function meaningOf(text: string): unknown {
  // Most keys are words, which need no parsing.
  if (/^(?!true$|false$|null$)\p{L}.*$/iu.test(text)) return text;
  try {
    return (parse(`value: ${text}`) as { value: unknown }).value;
  } catch {
    return undefined;
  }
}

/** The name that a key has once it is read. */
export function keyName(key?: Node): string | undefined {
  const name = key?.kind === 'scalar' ? meaningOf(key.text) : undefined;
  return name === undefined ? undefined : String((name as string | number | boolean | null) ?? '');
}
