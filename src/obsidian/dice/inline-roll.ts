// A roll in a line of text. At rest it is a few plain elements, since a note may hold hundreds.
import type { Component } from 'svelte';
import { DiceError } from '../../dice/error';
import { countsSuccesses } from '../../dice/parse';
import { expressionIn } from '../../notes/rolls/find-rolls';
import { keptText, readKept } from '../../notes/rolls/kept-roll';
import type { Shown } from '../../notes/rolls/place-rolls';
import { EVERYTHING } from '../../play/index/note-index';
import { nameOf } from '../../engine/ref';
import { flash } from '../../ui/dice/flash';
import { doubtsIn, tryOdds, tryRoll, tryStats } from '../../ui/dice/inspect';
import Mistake from '../../ui/dice/Mistake.svelte';
import Result from '../../ui/dice/Result.svelte';
import type { Spot } from '../../ui/dice/spot';
import type { Host } from '../../ui/host';
import { keepClicks } from '../blocks';
import { show } from '../mount';
import { offerOdds } from './odds-tip';
import { diceScope } from '../../ui/dice/scope';

export interface InlineRoll {
  el: HTMLElement;
  display: (shown?: Shown) => void;
  destroy: () => void;
}

export const isOurs = (code: string): boolean => Boolean(expressionIn(code) ?? readKept(code));

function addButton(parent: HTMLElement, text: string, onclick: () => void): HTMLElement {
  const button = parent.createEl('button', { text, type: 'button' });
  button.addEventListener('click', onclick);
  return button;
}

function keptRoll(host: Host, el: HTMLElement, kept: { expression: string; result: string }): InlineRoll {
  el.addClass('is-kept');
  el.createSpan({ cls: 'intrigue-muted', text: `${kept.expression} ` });
  return { el, display() {}, destroy: show(host, Result, el, kept) };
}

function rollButton(host: Host, el: HTMLElement, expression: string, spot: Omit<Spot, 'recall'>): InlineRoll {
  const scope = (follow?: (topic: string) => void) => diceScope(host, spot.path(), follow);
  const button = addButton(el, expression, roll);
  // The word is for screen readers. A label would bring up Obsidian's tooltip on top of the odds.
  button.createSpan({ cls: 'intrigue-roll-icon', text: 'Roll ', prepend: true });
  if (countsSuccesses(expression)) button.createSpan({ cls: 'intrigue-muted', text: ' counts successes' });
  const hideOdds = offerOdds(host, button, () => tryOdds(expression, scope()));
  const output = el.createSpan({ attr: { 'aria-live': 'polite' } });
  let offer: HTMLElement | undefined;
  let shown: Shown | undefined;
  let mistake: DiceError | undefined;
  let clear: (() => void) | undefined;
  let stops: (() => void)[] = [];

  function draw(refused = mistake): void {
    const put = <Props extends object>(View: Component<Props>, props: Props) =>
      show(host, View, output, props);
    const current = shown;
    clear?.();
    button.hidden = Boolean(mistake);
    if (refused) clear = put(Mistake, { expression, mistake: refused });
    else clear = current && put(Result, { expression, result: current.result, onkeep: () => keep(current) });
  }

  function roll(): void {
    const result = tryRoll(expression, scope());
    if (result instanceof DiceError) return draw(result);
    hideOdds();
    shown = { result };
    draw();
    flash(output);
    spot.remember(shown);
  }

  let keeping: Shown | undefined;
  function keep(kept: Shown): void {
    // A double click would find the roll gone, and say that it couldn't be kept.
    if (keeping === kept) return;
    keeping = kept;
    host.attempt(async () => {
      const isPlaced = await spot.keep(kept).catch((error: unknown) => {
        keeping = undefined;
        throw error;
      });
      if (isPlaced) return;
      keeping = undefined;
      host.notify('This roll’s place in the note can’t be verified, so paste the result there yourself.');
      host.copy(keptText(`\`roll: ${expression}\``, kept.result));
    });
  }

  /** Reads the stats without rolling, and listens to just the notes that they came from. */
  function check(): void {
    const topics = new Set<string>();
    const stats = tryStats(
      expression,
      scope((topic) => topics.add(topic)),
    );
    for (const stop of stops) stop();
    stops = topics.size
      ? [
          host.onSettings(check),
          ...[EVERYTHING, spot.path(), ...topics].map((topic) => host.noteIndex.on(topic, check)),
        ]
      : [];

    const before = mistake;
    mistake = stats instanceof DiceError ? stats : undefined;
    if (mistake?.message !== before?.message || mistake?.fix !== before?.fix) draw();

    const [link] = doubtsIn(host, spot.path(), expression);
    offer?.remove();
    offer =
      link &&
      addButton(el, link.doubt.meant ? `Relink to ${nameOf(link.to)}` : 'Link to it', () =>
        host.attempt(link.repair),
      );
  }

  check();
  keepClicks(el);
  // A click leaves the cursor where the GM was typing.
  el.addEventListener(
    'mousedown',
    (event) => (event.target as Element).closest('button') && event.preventDefault(),
  );

  return {
    el,
    display(now) {
      if (now === shown) return;
      shown = now;
      draw();
    },
    destroy() {
      for (const stop of [...stops, hideOdds, clear]) stop?.();
    },
  };
}

/** `code` is a roll or a kept result. */
export function inlineRoll(host: Host, code: string, spot: Omit<Spot, 'recall'>): InlineRoll {
  const el = createSpan('intrigue intrigue-roll');
  const kept = readKept(code);
  return kept ? keptRoll(host, el, kept) : rollButton(host, el, expressionIn(code) ?? '', spot);
}
