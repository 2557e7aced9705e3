import { character, MINOR_NPC, type Character } from '../../rules/notes';
import { blankSheet } from '../../../../engine/note-schema';
import { explain } from '../../../../play/failure';
import { invent } from '../../../../ui/dice/invent';
import type { Host } from '../../../../ui/host';

export const quickNpc = (stats: Character['stats'] = MINOR_NPC): Character => ({
  ...blankSheet(character),
  stats: { ...stats },
});

/** An extra copy has the note's numbers, but none of its history. */
export const extraCopy = ({ stats, abilities }: Character): Character => ({
  ...quickNpc(stats),
  abilities: [...abilities],
});

const NAMES_DRAWN = 6;

export async function pickCharacter(host: Host, near: string) {
  // A mistake in the campaign's table of names must not keep the GM from choosing someone.
  const names = await Promise.allSettled(
    Array.from({ length: NAMES_DRAWN }, () => invent(host, 'name', near)),
  );
  const failed = names.find((name) => name.status === 'rejected');
  if (failed) host.notify(explain(failed.reason));
  return host.pickNote({
    placeholder: 'Choose a character, type a new name, or ? to draw one',
    kind: character,
    near,
    orNew: 'Quick NPC, without a note',
    drawn: [...new Set(names.flatMap((name) => (name.status === 'fulfilled' ? name.value : [])))],
  });
}
