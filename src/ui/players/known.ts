import type { SceneState } from '../../engine/system';
import type { History } from '../../play/journal/history';
import {
  aliasesAmong,
  aliasesOfCopies,
  firstMentions,
  mentionsOf,
  wordsForPlayers,
  type Names,
} from '../../play/players/names';
import type { Aliases } from '../../engine/ref';
import type { Host } from '../host';
import { gameOf } from '../scene/navigate';

/** The aliases that the notes give these people now: the party's, then those in the scene's own note. */
export function aliasesInNotes(host: Host, game: string, note: string, present: string[]): Aliases {
  const prepared = gameOf(host, game)?.prepared;
  const listed = prepared ? mentionsOf(host, prepared, note) : [];
  return Object.fromEntries(
    [
      ...host.features.map(({ aliases }) => aliases?.(host, present) ?? {}),
      aliasesAmong(firstMentions(listed)),
    ].flatMap((aliases) => Object.entries(aliases)),
  );
}

/** The aliases that a scene started with hold whatever becomes of the notes, and those written since are added. */
export function knownToPlayers(host: Host, { system, state, log }: History<SceneState>): Names {
  const note = log ?? '';
  const present = Object.values(state.notes).flatMap((sheets) => Object.keys(sheets));
  const known = { ...aliasesInNotes(host, system, note, present), ...state.aliases };
  const aliases = { ...aliasesOfCopies(known, present), ...known };
  return { aliases, words: (typed) => wordsForPlayers(host, typed, note, aliases) };
}
