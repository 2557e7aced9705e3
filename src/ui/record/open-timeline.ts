import type { Place } from '../../engine/changes';
import type { Ref } from '../../engine/ref';
import type { MenuItem, Navigation } from '../host';

export const TIMELINE_PANE = 'intrigue-timeline';

/** The pane keeps the parts of an entry's key apart, so that each follows a rename. */
export const KEY_PARTS = ['first', 'second', 'third'];

/** Opens the timeline of a note, or of one of its facts: `{ property: 'bonds', key: other }`. */
export function openTimeline(host: Navigation, note: Ref, fact?: Place): Promise<void> {
  const parts = fact?.key?.split('\n').map((part, i) => [KEY_PARTS[i] ?? '', part] as const);
  return host.showPane(TIMELINE_PANE, { note, property: fact?.property, ...Object.fromEntries(parts ?? []) });
}

export const timelineItem = (host: Navigation, note: Ref, fact?: Place): MenuItem => ({
  title: 'Show history',
  icon: 'history',
  section: 'history',
  run: () => openTimeline(host, note, fact),
});
