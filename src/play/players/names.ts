// What the players call people: the alias of a link to them, as in `[[Prince Aldric|The Beggar]]`.
import type { NoteSchema } from '../../engine/note-schema';
import { isUnwritten, nameForPlayers, nameOf, type Aliases, type Ref } from '../../engine/ref';
import { uncommented } from '../../notes/markdown/comments';
import { replaceLinks } from '../../notes/markdown/links';
import { mentionsIn, type Mention } from '../../notes/sheet/aliases';
import { fits } from '../index/renames';
import type { NoteLookup } from '../services';

export interface Names {
  aliases: Aliases;
  /** Typed words, with each link as the name that players see. */
  words: (typed: string) => string;
}

export const mentionsOf = (
  lookup: Pick<NoteLookup, 'notes' | 'context'>,
  kind: NoteSchema,
  path: string,
): Mention[] => mentionsIn(kind, lookup.notes.frontmatter(path) ?? {}, lookup.context(path));

/** The first alias of each person counts. */
export const aliasesAmong = (mentions: { ref: Ref; alias?: string }[]): Aliases =>
  Object.fromEntries(mentions.toReversed().flatMap(({ ref, alias }) => (alias ? [[ref, alias]] : [])));

/** A repeated link is an extra copy, and its alias is the copy's. */
export const firstMentions = <Link extends { ref: Ref }>(mentions: Link[]): Link[] =>
  mentions.filter((mention) => mention === mentions.find(({ ref }) => ref === mention.ref));

/** A copy's name, "Prince Aldric 2", would give away whom it copies. */
export function aliasesOfCopies(aliases: Aliases, present: Ref[]): Aliases {
  const byName = new Map(Object.entries(aliases).map(([ref, alias]) => [nameOf(ref), alias]));
  return aliasesAmong(
    present.filter(isUnwritten).map((ref) => {
      const [, name = '', number] = /^(.*) (\d+)$/.exec(nameOf(ref)) ?? [];
      const alias = byName.get(name);
      return { ref, alias: alias && `${alias} ${number}` };
    }),
  );
}

/** Typed words without the GM's comments, and with each link as the name that players see. */
export function wordsForPlayers(
  { resolver }: Pick<NoteLookup, 'resolver'>,
  words: string,
  source: string,
  aliases: Aliases,
): string {
  function meant(linkpath: string): Ref {
    const ref = resolver.resolve(linkpath, source);
    if (!isUnwritten(ref) || ref in aliases) return ref;
    // No rename reaches the words in a journal, so they may hold a former name.
    return resolver.renames().find(([from, to]) => aliases[to] && fits(from, linkpath))?.[1] ?? ref;
  }
  return replaceLinks(uncommented(words), ({ path, alias }) => alias ?? nameForPlayers(aliases, meant(path)));
}
