import { clockNote, isFull } from '../../engine/clocks';
import { notesNear } from '../../play/index/listed';
import type { Host } from '../host';
import { editClock } from './clocks';

/** Asks which of the campaign's clocks to advance, until the GM chooses none or each has been. */
export async function offerClocks(host: Host, near: string): Promise<void> {
  let options = notesNear(host, clockNote, near).flatMap(({ path, sheet }) =>
    Object.values(sheet.progress_clocks)
      .filter((clock) => !isFull(clock))
      .map(({ name, filled, segments }) => ({
        label: name,
        note: `${filled}/${segments}`,
        value: { path, name },
      })),
  );
  while (options.length) {
    const chosen = await host.pick<{ path: string; name: string } | null>('Does this advance a clock?', [
      { label: 'Leave the clocks as they are', value: null },
      ...options,
    ]);
    if (!chosen) return;
    await editClock(host, chosen.path, 'advanced', { type: 'advance', name: chosen.name });
    options = options.filter(({ value }) => value !== chosen);
  }
}
