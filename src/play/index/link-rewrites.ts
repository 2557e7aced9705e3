// Which links Obsidian rewrote between two readings of a note's properties, however many renames came between.
import { dequal } from 'dequal/lite';
import { leadingLink } from '../../notes/markdown/links';

export type Rewrite = [was: string, now: string];

/** The links that changed in place. An entry that changed in anything else was edited or moved by hand. */
export function rewritesBetween(before: unknown, after: unknown): Rewrite[] {
  return Object.entries(before ?? {}).flatMap(([name, was]) => {
    const now = (after as Record<string, unknown>)[name];
    if (!Array.isArray(was) || !Array.isArray(now)) return inPlace(was, now) ?? [];
    return was.flatMap((entry, i) => inPlace(entry, now[i]) ?? []);
  });
}

/** Nothing, if the two differ in more than their links. */
function inPlace(before: unknown, after: unknown): Rewrite[] | undefined {
  if (dequal(before, after)) return [];
  if (typeof before === 'string' && typeof after === 'string') {
    const [was, now] = [leadingLink(before), leadingLink(after)];
    const isSame = was && now && before.slice(was.text.length) === after.slice(now.text.length);
    return isSame ? [[was.path, now.path]] : undefined;
  }
  if (!before || !after || typeof before !== 'object' || typeof after !== 'object') return undefined;
  if (!dequal(Object.keys(before), Object.keys(after))) return undefined;
  const others = Object.values(after);
  const found = Object.values(before).map((value, i) => inPlace(value, others[i]));
  return found.includes(undefined) ? undefined : found.flatMap((rewrites) => rewrites ?? []);
}
