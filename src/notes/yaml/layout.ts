// The lines and habits of a YAML block.
import { isMap, isScalar, isSeq } from 'yaml';
import type { Style } from './text';
import { childrenOf, columnOf, isBlock, spellingOf, type Node } from './tree';

export const lineStart = (source: string, offset: number): number =>
  offset && source.lastIndexOf('\n', offset - 1) + 1;

/** Where the line's text ends, before its line end. */
export const lineEnd = (source: string, offset: number): number =>
  offset + source.slice(offset).search(/\r?\n|$/);

export const nextLine = (source: string, offset: number): number => source.indexOf('\n', offset) + 1;

/** The note's own habits, and the spelling of the values inside a node that is about to be rewritten. */
export function styleOf(source: string, root?: Node, rewritten?: Node): Style {
  let listIndent: number | undefined;
  let mapIndent: number | undefined;
  if (isBlock(root) && isMap(root)) {
    for (const { value } of root.items) {
      if (!isBlock(value)) continue;
      if (isSeq(value)) listIndent ??= columnOf(value) - columnOf(root);
      else mapIndent ??= columnOf(value) - columnOf(root);
    }
  }
  const spelled = new Map<unknown, string>();
  function noteSpelling(node: Node): void {
    childrenOf(node).forEach(noteSpelling);
    const text = spellingOf(node);
    if (isScalar(node) && !node.tag && text && !text.includes('\n')) spelled.set(node.value, text);
  }
  childrenOf(rewritten).forEach(noteSpelling);
  return { indent: listIndent ?? mapIndent ?? 2, json: /^\s*\{\s*"/.test(source), spelled };
}
