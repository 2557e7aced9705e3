import { redo, undo } from '@codemirror/commands';
import { EditorSelection } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** Obsidian's line-and-column face of a CodeMirror view. */
export class Editor {
  constructor(cm) {
    this.cm = cm;
  }

  get #doc() {
    return this.cm.state.doc;
  }

  posToOffset({ line, ch }) {
    if (line >= this.#doc.lines) return this.#doc.length;
    const { from, to } = this.#doc.line(Math.max(0, line) + 1);
    return Math.min(from + ch, to);
  }

  offsetToPos(offset) {
    const { number, from } = this.#doc.lineAt(offset);
    return { line: number - 1, ch: offset - from };
  }

  getDoc() {
    return this;
  }

  refresh() {
    this.cm.requestMeasure();
  }

  getValue() {
    return this.#doc.toString();
  }

  setValue(insert) {
    this.cm.dispatch({ changes: { from: 0, to: this.#doc.length, insert } });
  }

  getLine(line) {
    return this.#doc.line(line + 1).text;
  }

  setLine(line, text) {
    this.replaceRange(text, { line, ch: 0 }, { line, ch: Infinity });
  }

  lineCount() {
    return this.#doc.lines;
  }

  lastLine() {
    return this.#doc.lines - 1;
  }

  getRange(from, to) {
    return this.#doc.sliceString(this.posToOffset(from), this.posToOffset(to));
  }

  replaceRange(text, from, to) {
    this.transaction({ changes: [{ text, from, to }] });
  }

  getSelection() {
    return this.getRange(this.getCursor('from'), this.getCursor('to'));
  }

  somethingSelected() {
    return !this.cm.state.selection.main.empty;
  }

  replaceSelection(text) {
    this.cm.dispatch(this.cm.state.replaceSelection(text), { scrollIntoView: true });
  }

  getCursor(side = 'head') {
    return this.offsetToPos(this.cm.state.selection.main[side]);
  }

  setCursor(position, ch = 0) {
    this.setSelection(typeof position === 'number' ? { line: position, ch } : position);
  }

  listSelections() {
    const { ranges } = this.cm.state.selection;
    return ranges.map(({ anchor, head }) => ({
      anchor: this.offsetToPos(anchor),
      head: this.offsetToPos(head),
    }));
  }

  setSelection(anchor, head) {
    this.setSelections([{ anchor, head }]);
  }

  setSelections(selections, main = 0) {
    const range = ({ anchor, head = anchor }) =>
      EditorSelection.range(this.posToOffset(anchor), this.posToOffset(head));
    this.cm.dispatch({
      selection: EditorSelection.create(selections.map(range), main),
      scrollIntoView: true,
    });
  }

  transaction({ replaceSelection, changes = [], selection, selections = selection && [selection] }) {
    const change = ({ from, to = from, text }) => ({
      from: this.posToOffset(from),
      to: this.posToOffset(to),
      insert: text,
    });
    if (replaceSelection !== undefined) this.replaceSelection(replaceSelection);
    this.cm.dispatch({ changes: changes.map(change) });
    if (selections) this.setSelections(selections.map(({ from, to }) => ({ anchor: from, head: to })));
  }

  wordAt(position) {
    const word = this.cm.state.wordAt(this.posToOffset(position));
    return word && { from: this.offsetToPos(word.from), to: this.offsetToPos(word.to) };
  }

  focus() {
    this.cm.focus();
  }

  blur() {
    this.cm.contentDOM.blur();
  }

  hasFocus() {
    return this.cm.hasFocus;
  }

  getScrollInfo() {
    return { top: this.cm.scrollDOM.scrollTop, left: this.cm.scrollDOM.scrollLeft };
  }

  scrollTo(left, top) {
    this.cm.scrollDOM.scrollTo({ left: left ?? undefined, top: top ?? undefined });
  }

  scrollIntoView({ from }, center) {
    this.cm.dispatch({
      effects: EditorView.scrollIntoView(this.posToOffset(from), { y: center ? 'center' : 'nearest' }),
    });
  }

  undo() {
    undo(this.cm);
  }

  redo() {
    redo(this.cm);
  }
}
