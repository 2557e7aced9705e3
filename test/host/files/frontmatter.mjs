// The release that the app ships, which accepts a little that later ones refuse.
import { parse, stringify } from 'yaml-2.7';

export function getFrontMatterInfo(text) {
  const from = /^---\r?\n/.exec(text)?.[0].length;
  const closing = /(?<=\n)---(\r?\n|$)/g;
  const close = from && closing.exec(text);
  if (!close) return { exists: false, frontmatter: '', from: 0, to: 0, contentStart: 0 };
  const to = close.index;
  return { exists: true, frontmatter: text.slice(from, to), from, to, contentStart: closing.lastIndex };
}

export const parseYaml = (text) => parse(text);

export const stringifyYaml = (value) =>
  stringify(value, { nullStr: '', lineWidth: 0, aliasDuplicateObjects: false });

/** A note's byte order mark, or nothing, and the rest of its text. */
export const splitMark = (text) => (text.startsWith('\uFEFF') ? [text[0], text.slice(1)] : ['', text]);

/** Bad YAML, or YAML that is no map, means no frontmatter. */
export function readProperties(text) {
  const { frontmatter } = getFrontMatterInfo(text);
  try {
    const properties = frontmatter && parse(frontmatter, { logLevel: 'error' });
    return properties?.constructor === Object ? JSON.parse(JSON.stringify(properties)) : undefined;
  } catch {
    return undefined;
  }
}
