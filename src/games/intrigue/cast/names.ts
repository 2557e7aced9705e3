// Whom a typed name means.
import { isUnwritten, linkable, nameOf, unwritten, type Ref } from '../../../engine/ref';
import { refuse } from '../../../engine/system';
import { leadingLink } from '../../../notes/markdown/links';
import { quoted } from '../../../notes/sheet/read-value';
import type { NoteLookup } from '../../../play/services';
import { character } from '../rules/notes';

export type NameLookup = NoteLookup & { isIgnored: (path: string) => boolean };

/** The note of just that name, in the campaign of `near` or shared. A character comes before any other note. */
export function personNamed(
  { resolver, noteIndex, notes, isIgnored }: NameLookup,
  typed: string,
  near: string,
): Ref {
  const linkpath = leadingLink(typed)?.path;
  if (linkpath ?? typed.includes('/')) {
    const ref = resolver.resolve(linkpath ?? typed, near, 'code');
    if (notes.exists(ref) || linkpath?.includes('/')) return ref;
  }
  const name = linkable(linkpath ?? typed);
  const known = resolver.namesakes(name).filter((path) => notes.exists(path) && !isIgnored(path));
  for (const campaign of [resolver.campaignOf(near), '']) {
    const here = known.filter((path) => resolver.campaignOf(path) === campaign);
    const listed = here.filter((path) => noteIndex.isListed(character, path));
    const [first, second] = listed.length ? listed : here;
    if (second) refuse(`${quoted(name)} could be ${first} or ${second}. Write its folder too.`);
    if (first) return first;
  }
  return unwritten(name);
}

/** A name to type that means this person, and no namesake. */
export const typedName = ({ resolver }: NoteLookup, ref: Ref): string => {
  if (isUnwritten(ref)) return `[[${nameOf(ref)}]]`;
  const rivals = resolver
    .namesakes(ref)
    .filter((path) => resolver.campaignOf(path) === resolver.campaignOf(ref));
  return rivals.length > 1 ? `[[${ref.replace(/\.md$/, '')}]]` : nameOf(ref);
};
