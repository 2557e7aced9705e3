// A scene's Undo takes back the latest thing done: its own last step, or an edit made elsewhere since.
import type { Direction } from '../../play/moves';
import type { Session } from '../../play/session';
import type { Host } from '../host';
import { track } from '../live';

export function canTurnBack({ desk }: Host, session: Session, direction: Direction): boolean {
  track(desk.edits.onChange);
  const { done, undone } = session.story();
  return (direction === 'undo' ? done : undone).length > 0 || Boolean(desk.edits.next(direction, session));
}

export function turnBack(host: Host, session: Session, direction: Direction): void {
  if (!host.desk.edits.next(direction, session)) return session[direction]();
  // A press just before this one may take that edit first.
  host.attempt(async () => (await host.turnBackEdit(direction, session)) || session[direction]());
}
