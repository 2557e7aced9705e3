const MARGIN = 4;

/** Shows `el` under a rectangle, or over it where there is no room, and inside the window. */
export function placeNear(el, rect, doc, { centred = false, above = false, gap = MARGIN } = {}) {
  doc.body.append(el);
  const { offsetWidth: width, offsetHeight: height } = el;
  const { innerWidth, innerHeight } = doc.defaultView;
  const [under, over] = [rect.bottom + gap, rect.top - gap - height];
  const left = centred ? (rect.left + rect.right - width) / 2 : rect.left;
  const top = (above && over > 0) || under + height > innerHeight ? over : under;
  el.setCssStyles({
    left: `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`,
    top: `${Math.max(MARGIN, top)}px`,
  });
}
