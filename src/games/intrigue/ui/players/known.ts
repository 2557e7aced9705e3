import type { NoteLookup } from '../../../../play/services';
import { sceneAliases, wordsForPlayers } from '../../play/aliases';
import type { History } from '../../../../play/journal/history';
import { everyoneIn, type Scene } from '../../rules/state';
import { nameOf, type Ref } from '../../../../engine/ref';
import type { Host } from '../../../../ui/host';

/**
 * How players know the people of a scene. The aliases that it started with hold whatever becomes of the notes, and
 * those written since are added.
 */
export function knownToPlayers(lookup: NoteLookup, { state, log }: History<Scene>) {
  const note = log ?? '';
  const present = everyoneIn(state).map(({ ref }) => ref);
  const aliases = { ...sceneAliases(lookup, note, present), ...state.aliases };
  return { aliases, words: (typed: string) => wordsForPlayers(lookup, typed, note, aliases) };
}

/** Gives `''` for their true name. */
export async function askAlias(host: Host, ref: Ref, alias?: string): Promise<string | undefined> {
  const answer = await host.ask(`What do the players call ${nameOf(ref)}?`, alias || nameOf(ref));
  return answer === nameOf(ref) ? '' : answer;
}
