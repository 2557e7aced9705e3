/** Draws the odds in a tooltip, and gives the way to take them down. */
type Fill = (tip: HTMLElement) => () => void;

/** Long enough that a pointer on its way past works nothing out. */
const DELAY = 250;
const GAP = 6;
const ID = 'intrigue-odds-tip';

/** One tooltip at a time, whether it is open or still waiting to. */
let current: { button: HTMLElement; close: () => void } | undefined;

function open(button: HTMLElement, fill: Fill): () => void {
  const { doc, win } = button;
  // It hangs from the body, since a callout or a table cell would clip it.
  const tip = doc.body.createDiv({ cls: `intrigue intrigue-card ${ID}`, attr: { id: ID, role: 'tooltip' } });
  const unmount = fill(tip);
  const { left, top, bottom } = button.getBoundingClientRect();
  const above = top - GAP - tip.offsetHeight;
  tip.setCssStyles({
    left: `${Math.max(GAP, Math.min(left, win.innerWidth - GAP - tip.offsetWidth))}px`,
    top: `${above < GAP ? Math.max(GAP, Math.min(bottom + GAP, win.innerHeight - GAP - tip.offsetHeight)) : above}px`,
  });
  button.setAttr('aria-describedby', ID);
  return () => {
    unmount();
    tip.remove();
    button.removeAttribute('aria-describedby');
  };
}

/** Shows a roll's odds while its button has the pointer or the keyboard. Returns the way to hide them. */
export function offerOdds(button: HTMLElement, odds: () => Promise<Fill>): () => void {
  function hide(): void {
    if (current?.button !== button) return;
    current.close();
    current = undefined;
  }

  function offer(): void {
    const { doc, win } = button;
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && hide();
    let shut: (() => void) | undefined;
    let isWanted = true;
    async function showOdds(): Promise<void> {
      const fill = await odds();
      if (!isWanted) return;
      shut = open(button, fill);
      doc.addEventListener('scroll', hide, true);
      doc.addEventListener('keydown', onKey, true);
    }
    const timer = win.setTimeout(() => void showOdds(), DELAY);
    current?.close();
    current = {
      button,
      close() {
        isWanted = false;
        win.clearTimeout(timer);
        shut?.();
        doc.removeEventListener('scroll', hide, true);
        doc.removeEventListener('keydown', onKey, true);
      },
    };
  }

  for (const type of ['pointerenter', 'focus']) button.addEventListener(type, offer);
  for (const type of ['pointerleave', 'blur']) button.addEventListener(type, hide);
  return hide;
}
