import type { Attachment } from 'svelte/attachments';

/**
 * Reports an element's size. Svelte's own bindings use the main window's observer, which can stall in a pop-out.
 * The element's class must not change, since Obsidian watches for its insertion by adding one.
 */
export const measured =
  (report: (width: number, height: number) => void): Attachment<HTMLElement> =>
  (el) => {
    const measure = () => report(el.clientWidth, el.clientHeight);
    let observer: ResizeObserver | undefined;

    function observe(): void {
      observer?.disconnect();
      observer = new (el.win as typeof window).ResizeObserver(measure);
      observer.observe(el);
    }

    measure();
    observe();
    // A block is made in the main window, and only then put in its own.
    const stops = [el.onNodeInserted(observe), el.onWindowMigrated(observe), () => observer?.disconnect()];
    return () => stops.forEach((stop) => stop());
  };
