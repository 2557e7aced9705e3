// Whom a table or a web is about.
import { DIRECTIONS, type Query } from '../../relations/relations';
import { link, list, oneOf, text } from '../../../../engine/note-schema';
import { nameOf, type Ref } from '../../../../engine/ref';
import type { BlockOptions } from '../../../../notes/markdown/block-options';
import type { Host } from '../../../../ui/host';
import { liveIsCharacter } from '../live';

export const SCOPE_OPTIONS = {
  characters: list(link(), { also: ['character', 'of'] }),
  folder: list(text(), { also: ['folders'] }),
  tag: list(text(), { also: ['tags'] }),
  direction: oneOf(DIRECTIONS),
};

type Options = BlockOptions<typeof SCOPE_OPTIONS>['options'];

export const queryFor = ({ characters, folder, tag, direction }: Options, near: string): Query => ({
  near,
  characters,
  folders: folder,
  tags: tag,
  direction: direction ?? undefined,
});

/** A block that picks nobody, in a character's note, is about that character. */
export const ownerOf = (host: Host, { characters, folder, tag }: Options, path: string): Ref | undefined =>
  !characters.length && !folder.length && !tag.length && liveIsCharacter(host, path) ? path : undefined;

/** `Bonds: Isolde`, `Bonds held by #court` or `Bonds in the campaign`. */
export function titleOf(host: Host, noun: string, query: Query): string {
  const { near, characters = [], folders = [], tags = [], direction = 'both' } = query;
  const names = [...characters.map((ref) => host.live.name(ref)), ...folders, ...tags];
  const joint = { both: ':', held: ' held by', over: ' held over', between: ' between' }[direction];
  if (names.length) return `${noun}${joint} ${names.join(', ')}`;
  host.live.follow();
  const campaign = host.resolver.campaignOf(near);
  return `${noun} in the ${campaign ? `campaign “${nameOf(campaign)}”` : 'campaign'}`;
}
