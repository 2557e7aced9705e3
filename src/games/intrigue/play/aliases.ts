// What players call people: the alias of a link to them, as in `[[Prince Aldric|The Beggar]]`.
import type { Mention } from '../../../notes/sheet/aliases';
import { character } from '../rules/notes';
import { prepared } from '../rules/prepared';
import { nameForPlayers, type Aliases, type Ref } from '../../../engine/ref';
import { openAliases } from '../../../play/scene/aliases';
import type { NoteLookup, OpenScenes } from '../../../play/services';
import { aliasesAmong, firstMentions, mentionsOf, wordsForPlayers } from '../../../play/players/names';
import type { Tie } from '../relations/ties';

/**
 * The names that PCs know NPCs by: those of the PCs among `present`, then those of their campaigns' other PCs.
 * What one PC calls another hides nothing.
 */
export function partyAliases(lookup: NoteLookup, present: Ref[]): Aliases {
  const { noteIndex, resolver } = lookup;
  const isPc = (ref: Ref) => noteIndex.note(character, ref)?.sheet.player;
  const campaigns = new Set(present.filter((ref) => lookup.notes.exists(ref)).map(resolver.campaignOf));
  const others = noteIndex
    .all(character)
    .flatMap(({ path, sheet }) => (sheet.player && campaigns.has(resolver.campaignOf(path)) ? path : []));
  const pcs = new Set([...present.filter(isPc), ...others.sort()]);
  const mentions = [...pcs].flatMap((path) => mentionsOf(lookup, character, path));
  return aliasesAmong(mentions.filter(({ ref, alias }) => alias && !isPc(ref)));
}

/** The aliases for a scene of these people. Those in the sides of the scene's note come first. */
export function sceneAliases(lookup: NoteLookup, note: string, present: Ref[]): Aliases {
  return {
    ...partyAliases(lookup, present),
    ...aliasesAmong(firstMentions(mentionsOf(lookup, prepared, note))),
  };
}

/** The aliases in every scene note of a campaign. */
export const masksNear = (lookup: NoteLookup, near: string): Aliases =>
  aliasesAmong(
    lookup.noteIndex
      .all(prepared, near)
      .flatMap(({ path }) => firstMentions(mentionsOf(lookup, prepared, path))),
  );

/** An entry of a PC's sheet. `target` is the other person in it, and `secret` is its words. */
type Entry = Pick<Tie, 'holder' | 'target' | 'key' | 'secret'> & { property: string };

/** An entry's own alias comes first, then an open scene's, then the party's. */
export function entriesForPlayers<E extends Entry>(lookup: NoteLookup & OpenScenes, entries: E[]) {
  const holders = [...new Set(entries.map(({ holder }) => holder))];
  const party = { ...partyAliases(lookup, holders), ...openAliases(lookup.scenes) };
  const mentions = new Map(holders.map((holder) => [holder, mentionsOf(lookup, character, holder)]));
  return entries.map((entry) => {
    const { holder, target, secret } = entry;
    const isOwn = ({ property, key, ref }: Mention) =>
      property === entry.property && key === entry.key && ref === target;
    const knownAs = mentions.get(holder)?.find(isOwn)?.alias ?? nameForPlayers(party, target);
    return { ...entry, knownAs, secret: wordsForPlayers(lookup, secret, holder, party) };
  });
}

/** What PCs hold, as their players know it. */
export const tiesForPlayers = (lookup: NoteLookup & OpenScenes, all: Tie[]): (Tie & { knownAs: string })[] =>
  entriesForPlayers(
    lookup,
    all.flatMap((tie) => (tie.player ? { ...tie, property: tie.kind, fake: false } : [])),
  );
