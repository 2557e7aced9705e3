import type { RunningIntrigue } from '../../play/cast';
import type { Command } from '../../../../ui/feature';
import type { Host } from '../../../../ui/host';

export type SceneCommand = Omit<Command, 'run'> & { run: (host: Host, running: RunningIntrigue) => unknown };

/** The players' commands are shared by every game. */
export const FOR_PLAYERS: SceneCommand[] = [];
