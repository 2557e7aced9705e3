// The moves that a scene can be given: a step, its end, an undo or a redo.
import { combine } from '../../engine/combine';
import type { NoteSchema } from '../../engine/note-schema';
import { refuse, type System, type SceneState } from '../../engine/system';
import { summarise } from '../journal/log-sections';
import type { Move } from '../journal/entries';
import { kindOf, notesOf, type NoteChange } from '../save/facts';
import { advance, takeStep, type Met, type Rule } from '../journal/step';
import { isOver, nextRun, type History } from '../journal/history';

export type Direction = 'undo' | 'redo';

export function stepMove<State extends SceneState>(
  history: History<State>,
  kinds: NoteSchema[],
  rule: Rule<State>,
) {
  if (isOver(history)) refuse('This scene has ended.');
  return { type: 'step', step: takeStep(history.state, kinds, rule) } as const;
}

export function endMove<State extends SceneState>(
  history: History<State>,
  system: Pick<System<State>, 'kinds' | 'end' | 'summary' | 'cast'>,
  outcome = '',
): Move {
  const { step } = stepMove(history, system.kinds, (state, log) => system.end?.(state, log));
  const { state } = advance(history.state, [step]);
  const said = [
    ...(outcome ? [[`Outcome: ${outcome}`]] : []),
    ...(system.summary?.({ ...history.state, notes: history.origin }, state) ?? []),
  ];
  const people = notesOf(state.notes).filter((note) => !kindOf(system.kinds, note).made);
  const cast = system.cast?.(state) ?? people.map(({ ref }) => ref).filter((ref) => ref !== history.log);
  const ending = { cast: [...new Set(cast)], outcome, lines: said.map((parts) => ({ parts })) };
  const summary = [...ending.lines, ...summarise(system.kinds, history.origin, state.notes)];
  return { type: 'step', step: { ...step, closes: step.closes ?? history.title, summary, ending } };
}

export function turnBackMove(history: History, type: Direction): Move & { type: Direction } {
  if (!(type === 'undo' ? history.done : history.undone).length) refuse(`There is nothing to ${type}.`);
  return { type };
}

/** Whether a move ends a callout, or takes back what the notes already show. */
export function reachesNotes(history: History, move: Move): boolean {
  if (move.type === 'undo') return nextRun(history.done).some((taken) => taken.saved);
  return (move.type === 'step' ? [move.step] : nextRun(history.undone)).some((taken) => taken.closes);
}

/** The changes that take a move on top of the edits in its way, for the facts where the two add up. */
export const onTopOf = (kinds: NoteSchema[], met: Met[]): NoteChange[] =>
  met.flatMap(({ expected, ...change }) => {
    const after = combine(kindOf(kinds, change), { ...change, before: expected }, change.before);
    return after === undefined ? [] : { ...change, after };
  });
