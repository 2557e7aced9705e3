import type { Shown } from '../../notes/rolls/place-rolls';
import type { Request } from '../../notes/rolls/request';

export interface Rolled {
  /** What was asked: a roll as written, or a question for the oracle. */
  name: string;
  request?: Request;
  shown: Shown;
  note: () => string;
  logged?: boolean;
}

export const TRAY = 'intrigue-dice-tray';
export const KEPT = 50;

/** Newest first. It outlives the pane, but not the app. */
export const tray = $state({ rolls: [] as Rolled[] });

export const addToTray = (rolled: Rolled): void =>
  void (tray.rolls = [rolled, ...tray.rolls.slice(0, KEPT - 1)]);
