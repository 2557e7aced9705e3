// What can still be told of a note whose YAML is broken.
import type { NoteSchema } from '../../engine/note-schema';
import { NoteError, type NoteContext } from '../context';
import { findBlock, readFrontmatter, splitNote } from '../yaml/frontmatter';
import { leadingLink } from '../markdown/links';
import { chunksOf, isQuickToParse, looseProperties } from './loose-yaml';
import { isOfKind } from './read-sheet';
import { GROUPS, spelling, vocabulary } from './locate';
import { checkSize, parseYaml } from '../yaml/parse';

const yamlOf = (text: string): string => {
  const block = findBlock(text);
  return block ? text.slice(block.from, block.to) : '';
};

/** The kinds that those of its properties that can be made out would give it. */
export function likelyKinds(kinds: NoteSchema[], text: string, names: NoteContext['names']): NoteSchema[] {
  const isMark = (name: string) => kinds.some((kind) => vocabulary(kind, names).get(name)?.marks);
  const data = looseProperties(yamlOf(text), (name) => GROUPS.includes(name) || isMark(name));
  const hasFieldOf = (kind: NoteSchema, key: string) => {
    const meaning = vocabulary(kind, names).get(spelling(key));
    const shape = kind.properties[meaning?.marks ? meaning.property : ''];
    return (
      shape?.type === 'entries' && typeof data[key] === 'string' && data[key].includes(`${shape.key[0]}:`)
    );
  };
  return kinds.filter(
    (kind) => isOfKind(kind, data, names) || Object.keys(data).some((key) => hasFieldOf(kind, key)),
  );
}

export const hasProperties = (text: string): boolean => /^[^#\n]+:\s/m.test(yamlOf(text));

/**
 * Why a note's properties can't be read, without the seconds that a long broken block would take to parse.
 * `isUnread` says that Obsidian has already failed to read them.
 */
export function whyUnreadable(text: string, isUnread: boolean): string | undefined {
  const yaml = yamlOf(text);
  let start = '';
  for (const chunk of chunksOf(yaml)) {
    if (!isQuickToParse(start + chunk)) break;
    start += chunk;
  }
  try {
    if (start === yaml) return void readFrontmatter(text);
    checkSize(yaml);
    parseYaml(start);
  } catch (error) {
    if (error instanceof NoteError) return error.message;
    throw error;
  }
  const line = start.split('\n').length + 1;
  return isUnread ? `The properties aren't valid YAML, at line ${line} or below it.` : undefined;
}

/** The paths of the wikilinks in its properties. */
export const linksIn = (text: string): string[] =>
  (splitNote(text).head.match(/\[\[[^[\]\n]+\]\]/g) ?? []).flatMap((link) => leadingLink(link)?.path ?? []);
