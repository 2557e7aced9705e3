import type { Line } from '../../rules/log';
import type { Command } from '../../rules/morale/conflict';
import { combatant } from '../../rules/morale/notes';
import type { Conflict } from '../../rules/morale/state';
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
