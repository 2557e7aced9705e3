import type { Attachment } from 'svelte/attachments';

let count = 0;

/**
 * Names a container for screen readers. Obsidian would show its `aria-label` as a tooltip over all that it holds,
 * so the label goes on a hidden neighbour.
 */
export const labelledAs =
  (label: string): Attachment<HTMLElement> =>
  (el) => {
    const id = `intrigue-label-${count++}`;
    const holder = createSpan({ attr: { id, hidden: '', 'aria-label': label } });
    el.after(holder);
    el.setAttr('aria-labelledby', id);
    return () => holder.remove();
  };
