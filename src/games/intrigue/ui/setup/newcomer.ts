import { character, MINOR_NPC, type Character } from '../../rules/notes';
import { blankSheet } from '../../../../engine/note-schema';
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

export const pickCharacter = (host: Host, near: string) =>
  host.pickNote({
    placeholder: 'Choose a character, or type a new name',
    kind: character,
    near,
    orNew: 'Quick NPC, without a note',
  });
