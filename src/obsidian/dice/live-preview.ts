import { MapMode, Prec, type Extension, type Range } from '@codemirror/state';
import { Decoration, ViewPlugin, WidgetType, type EditorView, type ViewUpdate } from '@codemirror/view';
import { editorLivePreviewField } from 'obsidian';
import { findRolls, type FoundRoll } from '../../notes/rolls/find-rolls';
import type { Shown } from '../../notes/rolls/place-rolls';
import type { Host } from '../../ui/host';
import { inlineRoll, isOurs, type InlineRoll } from './inline-roll';
import { fileOf, keepInEditor, ownerOf, resultsIn } from './results';

const drawn = new WeakMap<HTMLElement, InlineRoll & { code: string }>();

class RollWidget extends WidgetType {
  constructor(
    private readonly host: Host,
    private readonly code: string,
    private readonly shown?: Shown,
  ) {
    super();
  }

  // The editor may hand one roll's element to an equal widget, so the result is part of what is compared.
  override eq({ code, shown }: RollWidget): boolean {
    return code === this.code && shown === this.shown;
  }

  toDOM(view: EditorView): HTMLElement {
    const { host, code } = this;
    const roll = inlineRoll(host, code, {
      path: () => fileOf(view)?.path ?? '',
      keep: (shown) => Promise.resolve(keepInEditor(view, shown)),
      remember(shown) {
        const [text, at] = [view.state.doc.toString(), view.posAtDOM(roll.el)];
        const found = findRolls(text).find(({ from, to }) => from <= at && at < to);
        if (found?.code === code) resultsIn(ownerOf(view)).put(text, found, shown);
        view.dispatch({});
      },
    });
    roll.display(this.shown);
    drawn.set(roll.el, { ...roll, code });
    return roll.el;
  }

  override updateDOM(el: HTMLElement): boolean {
    const roll = drawn.get(el);
    if (roll?.code === this.code) roll.display(this.shown);
    return roll?.code === this.code;
  }

  /** A click on a mistake or a kept result opens its source. */
  override ignoreEvent({ target }: Event): boolean {
    return Boolean((target as Element).closest('button, a'));
  }

  override destroy(el: HTMLElement): void {
    drawn.get(el)?.destroy();
  }
}

/** A cursor that only touches a roll's edge counts while the GM is typing. */
const isSelected = ({ state, hasFocus }: EditorView, { from, to }: FoundRoll) =>
  state.selection.ranges.some((range) =>
    hasFocus ? range.from <= to && range.to >= from : range.from < to && range.to > from,
  );

function decorate(host: Host, view: EditorView) {
  const { state, visibleRanges } = view;
  const mayHaveRolls = visibleRanges.some(({ from, to }) =>
    /`\s*(?:roll|dice)/i.test(state.sliceDoc(from, to)),
  );
  if (!mayHaveRolls || !state.field(editorLivePreviewField, false)) return Decoration.none;
  const text = state.doc.toString();
  const results = resultsIn(ownerOf(view));
  const widgets: Range<Decoration>[] = [];
  for (const roll of findRolls(text)) {
    const isVisible = visibleRanges.some(({ from, to }) => roll.from < to && roll.to > from);
    if (!isVisible || roll.inBlock || !isOurs(host, roll.code) || isSelected(view, roll)) continue;
    const widget = new RollWidget(host, roll.code, results.at(text, roll));
    widgets.push(Decoration.replace({ widget }).range(roll.from, roll.to));
  }
  return Decoration.set(widgets);
}

const GESTURES = ['input', 'delete', 'move', 'undo', 'redo'];

function followTyping({ view, changes, transactions, startState, state }: ViewUpdate): void {
  const results = resultsIn(ownerOf(view));
  if (results.isEmpty()) return;
  // A change from outside reaches the editor as a guess at the difference, which may mistake one twin for another.
  const isTyped = transactions.some((each) => GESTURES.some((gesture) => each.isUserEvent(gesture)));
  if (!isTyped) return results.follow(state.doc.toString());
  results.follow(state.doc.toString(), {
    before: startState.doc.toString(),
    move: ({ from }) => changes.mapPos(from, 1, MapMode.TrackAfter),
  });
}

/** Obsidian hides backticks with a replacement of its own, which would outrank a widget at the same place. */
export const livePreview = (host: Host): Extension =>
  Prec.highest(
    ViewPlugin.define(
      (view) => ({
        decorations: decorate(host, view),
        update(update) {
          if (update.docChanged) followTyping(update);
          if (update.transactions.length || update.viewportChanged || update.focusChanged)
            this.decorations = decorate(host, view);
        },
      }),
      { decorations: ({ decorations }) => decorations },
    ),
  );
