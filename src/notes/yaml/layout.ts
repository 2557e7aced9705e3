// The lines and habits of a YAML block.
import type { Style } from './text';
import { childrenOf, isBlock, isCollection, meaningOf, type Node } from './tree';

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
  if (isBlock(root) && root.kind === 'map') {
    for (const { value } of root.members) {
      if (!isBlock(value)) continue;
      if (value.kind === 'list') listIndent ??= value.column - root.column;
      else mapIndent ??= value.column - root.column;
    }
  }
  const spelled = new Map<unknown, string>();
  function noteSpelling(node: Node): void {
    childrenOf(node).forEach(noteSpelling);
    if (node.kind !== 'scalar' || node.tagged || !/^[^|>\n][^\n]*$/.test(node.text)) return;
    spelled.set(meaningOf(node.text), node.text);
  }
  if (isCollection(rewritten)) noteSpelling(rewritten);
  return { indent: listIndent ?? mapIndent ?? 2, json: /^\s*\{\s*"/.test(source), spelled };
}
