import { nameOf } from '../../engine/ref';
import { canAdopt } from '../../play/record/start-session';
import { freePath } from '../../play/vault';
import type { Host } from '../host';

/** Starts the next session of the campaign of the note at `near`, in a new note or in that one. Gives the note. */
export async function startSessionFrom(host: Host, near: string): Promise<string | undefined> {
  const number = (host.record.current(near)?.number ?? 0) + 1;
  const folder = host.folderNear(near, host.settings().sessionFolder);
  const fresh = freePath(host.notes, folder, `Session ${number}`);
  const path = canAdopt(host, host.record.kinds, near)
    ? await host.pick(`Where does session ${number} go?`, [
        { label: 'In a new note', note: fresh, value: fresh },
        { label: `In “${nameOf(near)}”`, note: 'It gains the session’s number and date.', value: near },
      ])
    : fresh;
  if (!path) return undefined;
  await host.startSession(path);
  host.notify(`Session ${number} begins.`);
  return path;
}
