const GAP = 8;

/** At the next frame, scrolls back to an element whose top has gone under the header or the strip. Returns a cancel. */
export function bringBelowPinned(el: HTMLElement): () => void {
  const frame = el.win.requestAnimationFrame(() => {
    const view = el.closest('.view-content');
    if (!view?.scrollTop) return;
    const pinned = [...view.querySelectorAll('header, .intrigue-strip')];
    const edge = pinned.reduce((height, { clientHeight }) => height + clientHeight, 0);
    const hidden = view.getBoundingClientRect().top + edge + GAP - el.getBoundingClientRect().top;
    if (hidden > 0) view.scrollBy(0, -hidden);
  });
  return () => el.win.cancelAnimationFrame(frame);
}
