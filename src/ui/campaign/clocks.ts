import { changeClock, clockNote, SEGMENTS, type ClockCommand } from '../../engine/clocks';
import { notesNear } from '../../play/index/listed';
import type { Host } from '../host';

const USUAL = [4, 6, 8, 10, 12];

export const editClock = (host: Host, path: string, done: string, command: ClockCommand) =>
  host.edit({
    title: `Clock “${command.name}” ${done}`,
    notes: [[clockNote, path]],
    change: (sheet) => changeClock(sheet(clockNote, path), command),
  });

export function askSegments(host: Host): Promise<number | undefined> {
  const every = Array.from({ length: SEGMENTS.max - 1 }, (_, i) => i + 2);
  const options = [...new Set([...USUAL, ...every])].map((value) => ({ label: `${value} segments`, value }));
  return host.pick('How many segments?', options);
}

/** Without a note to hold it, it asks for one in the campaign of `near`. */
export async function addClock(host: Host, near: string, holder?: string): Promise<void> {
  const name = await host.ask('Name of the clock');
  const segments = name && (await askSegments(host));
  if (!name || !segments) return;
  const path =
    holder ?? (await host.pickNote({ placeholder: 'Which note holds it?', kind: clockNote, near }));
  if (path) await editClock(host, path, 'added', { type: 'add', name, segments });
}

/** The notes that hold a campaign's clocks. Follows the vault inside `$derived`. */
export function liveClocks(host: Host, near: string) {
  host.live.follow(clockNote.id);
  return notesNear(host, clockNote, near);
}
