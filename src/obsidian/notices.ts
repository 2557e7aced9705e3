import { Notice } from 'obsidian';
import { DISOWN, disown } from '../notes/sheet/edit-sheet';
import { explain } from '../play/failure';
import { Unplayable } from '../play/save/read-notes';
import type { NoteRepairs } from '../play/services';

export const FAILURE_MS = 10_000;

export interface NoticeAction {
  text: string;
  run: () => unknown;
}

/** Every notice of ours. Its class keeps it clear of the scene pane. */
export function showNotice(
  message: string,
  duration?: number,
  ...actions: (NoticeAction | undefined)[]
): Notice {
  const notice = new Notice(message, duration);
  notice.containerEl.addClass('intrigue-notice');
  for (const action of actions) {
    if (!action) continue;
    const button = notice.messageEl.createEl('button', { text: action.text, cls: 'intrigue-notice-action' });
    button.addEventListener('click', action.run, { once: true });
  }
  return notice;
}

/** The way past a failure whose cause may be another game's value. */
export function wayOut(error: unknown, rewrite: NoteRepairs['rewrite']): NoticeAction | undefined {
  if (!(error instanceof Unplayable) || !error.suspects) return undefined;
  const { ref, suspects } = error;
  const run = () =>
    rewrite(ref, (text) => disown(text, suspects)).then(
      () => showNotice('It is left alone now. Try again.'),
      (failure: unknown) => showNotice(explain(failure), FAILURE_MS),
    );
  return { text: DISOWN, run };
}
