// Moves for scripts and edits, which wait for their save.
import type { SceneState } from '../../engine/system';
import type { Move } from '../journal/entries';
import type { Replayer } from '../journal/history';
import { replay } from '../journal/journal-text';
import type { Rule } from '../journal/step';
import { attempt } from '../save/save';
import { endMove, reachesNotes, stepMove, turnBackMove } from './moves';
import type { AwaitedMoves, SceneRules } from './running-scene';
import type { SceneStore } from './scene-store';
import { troubleFrom } from './trouble';

export function awaitedMoves<State extends SceneState, Command>(
  { now, kinds, journal, isEdit, saver, history, record, report, inQueue }: SceneStore<State>,
  system: SceneRules<State, Command>,
): AwaitedMoves<State> {
  /** An edit whose one write failed has changed nothing, so it is forgotten. Renames and deletions since then are kept. */
  function forgetSince(count: number): void {
    const later = journal.cutTo(count);
    now.replayer = replay(journal.lines().join('')).replayer as Replayer<State>;
    for (const entry of later) if (['moved', 'deleted', 'restored'].includes(entry.type)) record(entry);
    report();
  }

  const awaited = (choose: () => Move) =>
    inQueue(async () => {
      const count = journal.lines().length;
      const wasWhole = isEdit && !journal.isOnDisk();
      try {
        await attempt(saver, choose, (move) => reachesNotes(history(), move));
      } catch (error) {
        if (wasWhole && !journal.isOnDisk()) forgetSince(count);
        else if (history().intent) report(troubleFrom(error, history()));
        throw error;
      }
      if (now.trouble?.type === 'failure') report();
    });

  return {
    play: (rule: Rule<State>) => awaited(() => stepMove(history(), kinds, rule)),
    end: () => awaited(() => endMove(history(), system)),
    undo: () => awaited(() => turnBackMove(history(), 'undo')),
    redo: () => awaited(() => turnBackMove(history(), 'redo')),
  };
}
