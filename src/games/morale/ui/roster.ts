import type { NoteList } from '../../../play/services';
import type { Command } from '../rules/system';
import { combatant } from '../rules/notes';
import { sheetOf, type Conflict, type Member } from '../rules/state';
import { CONDITIONS, SIDES } from '../rules/tables';
import { filled, worstOf } from '../rules/track';
import { nameOf } from '../../../engine/ref';
import { sum } from '../../../engine/total';
import type { Host, NoteQuery } from '../../../ui/host';
import type { StripPerson } from '../../../ui/parts/strip/person';

/** What the board and the block both hand to their parts. */
export interface RosterProps {
  scene: Conflict;
  send: (command: Command) => unknown;
}

export function inStrip(scene: Conflict, { ref, side, acted }: Member, does: string): StripPerson {
  const sheet = sheetOf(scene, ref);
  const worst = sheet.morale_unconscious ? 'Unconscious' : worstOf(sheet)?.name;
  const track = {
    label: 'Morale boxes',
    value: sum(CONDITIONS.map((condition) => filled(sheet, condition))),
    max: sum(CONDITIONS.map(({ cap }) => cap)),
    danger: sheet.morale_demoralized > 0,
  };
  return { ref, side, acted, does, track, marks: worst ? [worst] : [], out: sheet.morale_unconscious };
}

export const pickAmong = (host: Host, question: string, members: Member[]) =>
  host.pick(
    question,
    members.map(({ ref, side }) => ({ label: host.live.name(ref), note: SIDES[side], value: ref })),
  );

export const joinQuery = (near: string): NoteQuery => ({
  placeholder: 'Choose a note, or type a name',
  kind: combatant,
  near,
  orNew: 'Quick character, with no note',
});

/** The names of the notes that a numbered copy could be taken for. */
export const numberedNotes = (notes: NoteList): string[] =>
  notes
    .notesIn('')
    .filter((path) => / \d+\.md$/.test(path))
    .map(nameOf);
