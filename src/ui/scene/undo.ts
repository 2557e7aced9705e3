// A scene's Undo takes back the latest thing done: its own last step, or an edit that no scene has a step after.
import { inWords } from '../../engine/note-schema';
import type { Direction } from '../../play/scene/moves';
import type { ShellScene } from '../../play/scene/running-scene';
import type { Host } from '../host';
import { track } from '../live';
import type { OpenScenes } from '../../play/services';

export function canTurnBack({ edits }: OpenScenes, running: ShellScene, direction: Direction): boolean {
  track(edits.onChange);
  const { done, undone } = running.history();
  return (direction === 'undo' ? done : undone).length > 0 || Boolean(edits.next(direction, running));
}

/** It names an edit, which the GM can't see from the pane. */
export function turnBackLabel({ edits }: OpenScenes, running: ShellScene, direction: Direction): string {
  track(edits.onChange);
  const edit = edits.next(direction, running);
  return inWords(direction) + (edit ? `: ${edit.title}` : '');
}

export function turnBack(host: Host, running: ShellScene, direction: Direction): void {
  if (!host.edits.next(direction, running)) return running[direction]();
  // A press just before this one may take that edit first.
  host.attempt(async () => (await host.turnBackEdit(direction, running)) || running[direction]());
}
