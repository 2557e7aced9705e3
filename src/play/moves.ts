// The moves that a story can be given: a step, its end, an undo or a redo.
import { combine } from '../rules/combine';
import type { Kind } from '../rules/properties';
import { refuse, type System, type Table } from '../rules/system';
import { summarise } from './chronicle';
import type { Move } from './entries';
import { kindOf, type NoteChange } from './facts';
import { advance, takeStep, type Met, type Rule } from './step';
import { isOver, nextRun, type Story } from './story';

export type Direction = 'undo' | 'redo';

export function stepMove<State extends Table>(story: Story<State>, kinds: Kind[], rule: Rule<State>) {
  if (isOver(story)) refuse('This scene has ended.');
  return { type: 'step', step: takeStep(story.state, kinds, rule) } as const;
}

export function endMove<State extends Table>(
  story: Story<State>,
  system: Pick<System<State>, 'kinds' | 'end'>,
): Move {
  const { step } = stepMove(story, system.kinds, (state, log) => system.end?.(state, log));
  const summary = summarise(system.kinds, story.origin, advance(story.state, [step]).state.notes);
  return { type: 'step', step: { ...step, closes: step.closes ?? story.title, summary } };
}

export function turnBackMove(story: Story, type: Direction): Move & { type: Direction } {
  if (!(type === 'undo' ? story.done : story.undone).length) refuse(`There is nothing to ${type}.`);
  return { type };
}

/** Whether a move ends a callout, or takes back what the notes already show. */
export function reachesNotes(story: Story, move: Move): boolean {
  if (move.type === 'undo') return nextRun(story.done).some((told) => told.saved);
  return (move.type === 'step' ? [move.step] : nextRun(story.undone)).some((told) => told.closes);
}

/** The changes that take a move on top of the edits in its way, for the facts where the two add up. */
export const onTopOf = (kinds: Kind[], met: Met[]): NoteChange[] =>
  met.flatMap(({ expected, ...change }) => {
    const after = combine(kindOf(kinds, change), { ...change, before: expected }, change.before);
    return after === undefined ? [] : { ...change, after };
  });
