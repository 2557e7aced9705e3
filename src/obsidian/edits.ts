import { Notice } from 'obsidian';
import type { Desk } from '../play/desk';
import { messageOf } from '../play/failure';
import type { Host } from '../ui/host';

const UNDOS_KEPT = 50;

/** Table and sheet edits, each with a notice that can undo it. */
export function createEdits(desk: Desk): Pick<Host, 'edit' | 'undoEdit'> {
  const undos: { title: string; undo: () => Promise<void> }[] = [];
  let notice: Notice | undefined;

  /** One notice at a time, so that a run of clicks doesn't bury the note. */
  function show(message: string, duration?: number): Notice {
    notice?.hide();
    return (notice = new Notice(message, duration));
  }

  function undoEdit(): void {
    const last = undos.pop();
    if (!last) return void show('There is no edit to undo.');
    last.undo().then(
      () => show(`Undone: ${last.title}`),
      (error: unknown) => show(`Not undone. ${messageOf(error)}`, 10_000),
    );
  }

  return {
    undoEdit,
    async edit(edit) {
      try {
        undos.push({ title: edit.title, undo: await desk.edit(edit) });
      } catch (error) {
        show(messageOf(error), 10_000);
        return false;
      }
      undos.splice(0, undos.length - UNDOS_KEPT);
      const button = show(edit.title).messageEl.createEl('button', {
        text: 'Undo',
        cls: 'intrigue-notice-action',
      });
      button.addEventListener('click', undoEdit);
      return true;
    },
  };
}
