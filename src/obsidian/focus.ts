const FOCUSABLE = ':is(button, input, select):enabled, a[href], summary, [tabindex]';

/** Where an element stands: each of its ancestors, nearest first, with the place of the child that leads to it. */
type Trail = { parent: Element; index: number }[];

function trailOf(el: Element): Trail {
  const parent = el.parentElement;
  return parent ? [{ parent, index: [...parent.children].indexOf(el) }, ...trailOf(parent)] : [];
}

/** What has taken the place of something that is gone: the next row, say, or the paragraph drawn afresh. */
function heirOf(trail: Trail): HTMLElement | undefined {
  const { parent, index = 0 } = trail.find((step) => step.parent.isConnected) ?? {};
  const place = (parent?.children[index] ?? parent?.lastElementChild ?? parent) as HTMLElement | undefined;
  if (!place) return undefined;
  if ((parent as HTMLElement).isContentEditable)
    return parent?.closest<HTMLElement>('[contenteditable=true]') ?? undefined;
  const heir = place.matches(FOCUSABLE) ? place : place.querySelector<HTMLElement>(FOCUSABLE);
  if (!heir) place.tabIndex = -1;
  return heir ?? place;
}

/** Keeps the keyboard nearby when the control that it has just used goes, however long the save takes. */
export function createFocusKeeper() {
  let observer: MutationObserver | undefined;

  function stop(): void {
    observer?.disconnect();
    observer = undefined;
  }

  function follow(control: Element): void {
    stop();
    const view = control.closest('.view-content');
    if (!view) return;
    const trail = trailOf(control);
    const { doc, win } = control;

    function recover(): void {
      if (observer !== own) return;
      stop();
      const heir = doc.activeElement === doc.body ? heirOf(trail) : undefined;
      heir?.focus({ preventScroll: true });
      // A note may be redrawn in several goes.
      if (heir && !heir.isContentEditable) follow(heir);
    }

    // The wait lets a view that knows better place the focus itself.
    const own = new MutationObserver(() => control.isConnected || win.requestAnimationFrame(recover));
    (observer = own).observe(view, { childList: true, subtree: true });
  }

  return { follow, stop };
}
