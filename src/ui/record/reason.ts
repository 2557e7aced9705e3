import { plainText, type Part } from '../../engine/log';
import { nameOf } from '../../engine/ref';
import { withReason } from '../../notes/markdown/write-record';
import type { Dialogs, Navigation } from '../host';
import type { NoteRepairs } from '../../play/services';

/** Asks why an edit was made, and puts the answer in its lines in the note at `source`. */
export async function askReason(
  host: Pick<Dialogs & NoteRepairs & Navigation, 'ask' | 'rewrite' | 'followNote'>,
  source: string,
  ids: string[],
  given: Part[] = [],
): Promise<void> {
  const [path, before] = [host.followNote(source), plainText(given, nameOf)];
  const reason = await host.ask('Why did this change?', before);
  if (reason && reason !== before) await host.rewrite(path(), (text) => withReason(text, ids, reason));
}
