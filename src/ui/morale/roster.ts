import type { Vault } from '../../play/vault';
import type { Line } from '../../rules/log';
import type { Command } from '../../rules/morale/conflict';
import { combatant } from '../../rules/morale/notes';
import type { Conflict } from '../../rules/morale/state';
import { nameOf } from '../../rules/ref';
import type { NoteQuery } from '../host';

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
export const numberedNotes = (vault: Vault): string[] =>
  vault
    .notesIn('')
    .filter((path) => / \d+\.md$/.test(path))
    .map(nameOf);
