import { flag, kind } from '../../engine/note-schema';
import type { NoteLookup } from '../services';

/** In every game, `player: true` or `player: Sam` marks a player's character. */
export const playerNote = kind({
  id: 'player',
  marks: ['player'],
  properties: { player: flag({ orName: true }) },
});

export const isPlayer = ({ noteIndex }: NoteLookup, path: string): boolean =>
  noteIndex.note(playerNote, path)?.sheet.player ?? false;
