import type { NoteList } from '../../../play/services';
import type { Line } from '../../../engine/log';
import type { Command } from '../rules/system';
import { combatant } from '../rules/notes';
import type { Conflict } from '../rules/state';
import { nameOf } from '../../../engine/ref';
import type { NoteQuery } from '../../../ui/host';

/** What the board and the block both hand to their parts. */
export interface RosterProps {
  scene: Conflict;
  send: (command: Command) => unknown;
}

export type PanelProps = RosterProps & { lines: Line[] };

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
