// Morale in a note's block, with no scene running.
import { recorder, type Line, type Log } from '../../../engine/log';
import type { Ref } from '../../../engine/ref';
import type { Combatant } from './notes';
import type { Conflict, Member } from './state';
import { system, type Command } from './system';
import type { Formulas } from './tables';

/** No note stores encouragement or a passed Discipline roll, so they carry over from the `earlier` members. */
export const conflictOf = (
  sheets: (readonly [Ref, Combatant])[],
  foes: Ref[],
  formulas: Formulas,
  earlier: Member[],
): Conflict => ({
  notes: { combatant: Object.fromEntries(sheets) },
  members: sheets.map(([ref]) => ({
    ...earlier.find((member) => member.ref === ref),
    ref,
    // There are no rounds here, so nobody's turn is ever used up.
    acted: false,
    side: foes.includes(ref) ? 1 : 0,
  })),
  formulas,
  round: 1,
});

/** Changes the conflict's sheets. Returns what the block keeps: the members, and the lines that were logged. */
export function applyOutsideScene(
  state: Conflict,
  command: Command,
  log: Log,
): { members: Member[]; lines: Line[] } {
  const recorded = recorder();
  system.apply(state, command, recorded);
  for (const { parts, detail, folds } of recorded.lines)
    (folds ? log.turn() : log[detail ? 'detail' : 'say'])`${parts}`;
  return { members: state.members, lines: recorded.lines };
}
