import type { DiceError } from '../../dice/error';
import type { RollOdds } from '../../dice/roll-odds';
import Odds from '../../ui/dice/Odds.svelte';
import type { Host } from '../../ui/host';
import { show } from '../mount';

/** Long enough that a pointer on its way past works nothing out. */
const DELAY = 250;
const GAP = 6;
const ID = 'intrigue-odds-tip';

/** One tooltip at a time, whether it is open or still waiting to. */
let current: { button: HTMLElement; close: () => void } | undefined;

function open(host: Host, button: HTMLElement, odds: RollOdds | DiceError): () => void {
  const { doc, win } = button;
  // It hangs from the body, since a callout or a table cell would clip it.
  const tip = doc.body.createDiv({ cls: `intrigue intrigue-card ${ID}`, attr: { id: ID, role: 'tooltip' } });
  const unmount = show(host, Odds, tip, { odds, brief: true });
  const { left, top, bottom } = button.getBoundingClientRect();
  const above = top - GAP - tip.offsetHeight;
  tip.setCssStyles({
    left: `${Math.max(GAP, Math.min(left, win.innerWidth - GAP - tip.offsetWidth))}px`,
    top: `${above < GAP ? bottom + GAP : above}px`,
  });
  button.setAttr('aria-describedby', ID);
  return () => {
    unmount();
    tip.remove();
    button.removeAttribute('aria-describedby');
  };
}

/** Shows a roll's odds while its button has the pointer or the keyboard. Returns the way to hide them. */
export function offerOdds(host: Host, button: HTMLElement, odds: () => RollOdds | DiceError): () => void {
  function hide(): void {
    if (current?.button !== button) return;
    current.close();
    current = undefined;
  }

  function offer(): void {
    const { doc, win } = button;
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && hide();
    let shut: (() => void) | undefined;
    const timer = win.setTimeout(() => {
      shut = open(host, button, odds());
      doc.addEventListener('scroll', hide, true);
      doc.addEventListener('keydown', onKey, true);
    }, DELAY);
    current?.close();
    current = {
      button,
      close() {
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
