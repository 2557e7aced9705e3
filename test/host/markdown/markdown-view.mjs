import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { Annotation, ChangeSet, Compartment, EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { setIcon, setTooltip } from '../controls/icons.mjs';
import { Menu } from '../controls/menu.mjs';
import { Notice } from '../controls/modal.mjs';
import { debounce } from '../core/debounce.mjs';
import { getFrontMatterInfo, splitMark } from '../files/frontmatter.mjs';
import { FileView } from '../workspace/view.mjs';
import { Editor } from './editor.mjs';
import { livePreview, setLivePreview } from './live-preview.mjs';
import { ReadingView } from './reading-view.mjs';

const SAVE_DELAY = 2000;
const fromDisk = Annotation.define();
const pluginExtensions = new Compartment();

/** The one replacement that turns `before` into `after`. */
function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const change = { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
  return ChangeSet.of(change, before.length);
}

export class MarkdownView extends FileView {
  hoverPopover = null;
  generation = 0;
  inlineTitleEl = createDiv('inline-title');
  requestSave = debounce(() => this.save(), SAVE_DELAY);
  #mode = 'preview';
  #source = false;
  #sourceEl = createDiv('markdown-source-view mod-cm6');
  #modeButton = this.addAction('pencil', 'Edit', () => this.toggleMode());
  /** The text as last read or saved, and the typing since. */
  #saved = '';
  #unsaved = null;

  constructor(leaf) {
    super(leaf);
    this.previewMode = this.addChild(new ReadingView(this));
    this.editor = new Editor(new EditorView({ parent: this.#sourceEl }));
  }

  onload() {
    super.onload();
    const { vault, processors, workspace } = this.app;
    this.registerEvent(vault.on('modify', (file) => file === this.file && this.#reload()));
    // A rename draws nothing again, so each section keeps the `sourcePath` that it was given.
    this.registerEvent(
      vault.on('rename', (file) => file === this.file && this.inlineTitleEl.setText(file.basename)),
    );
    this.registerEvent(processors.on('change', () => this.#redraw()));
    this.registerDomEvent(this.#sourceEl, 'contextmenu', (event) => {
      if (event.defaultPrevented) return;
      const menu = Menu.forEvent(event);
      workspace.trigger('editor-menu', menu, this.editor, this);
    });
    this.register(() => this.editor.cm.destroy());
  }

  getViewType() {
    return 'markdown';
  }

  getMode() {
    return this.#mode;
  }

  getViewData() {
    return this.editor.getValue();
  }

  get data() {
    return this.getViewData();
  }

  get isDirty() {
    return this.#unsaved !== null;
  }

  getState() {
    return { ...super.getState(), mode: this.#mode, source: this.#source };
  }

  async setState(state, result) {
    const { mode = this.#mode, source = this.#source } = state;
    const switched = mode !== this.#mode || source !== this.#source;
    const before = this.file;
    if (switched) await this.save();
    [this.#mode, this.#source] = [mode, source];
    await super.setState(state, result);
    if (switched && this.file === before) this.#redraw();
  }

  async toggleMode() {
    await this.leaf.setViewState({
      type: 'markdown',
      state: { mode: this.#mode === 'source' ? 'preview' : 'source' },
    });
    if (this.#mode === 'source') this.editor.focus();
  }

  setEphemeralState({ line, focus }) {
    if (line !== undefined && this.#mode === 'source') this.editor.setCursor(line);
    else if (line !== undefined) this.previewMode.scrollToLine(line);
    if (focus && this.#mode === 'source') this.editor.focus();
  }

  #diskText() {
    return splitMark(this.app.disk.peek(this.file.path))[1].replace(/\r\n?/g, '\n');
  }

  async onLoadFile() {
    const doc = (this.#saved = this.#diskText());
    const extensions = [
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.updateListener.of((update) => this.#updated(update)),
      livePreview(this),
      pluginExtensions.of([...this.app.workspace.editorExtensions]),
    ];
    const selection = { anchor: getFrontMatterInfo(doc).contentStart };
    this.#unsaved = null;
    this.#show();
    this.editor.cm.setState(EditorState.create({ doc, selection, extensions }));
    this.#read();
  }

  async onUnloadFile() {
    await this.save();
    this.previewMode.clear();
  }

  updateOptions() {
    this.editor.cm.dispatch({
      effects: pluginExtensions.reconfigure([...this.app.workspace.editorExtensions]),
    });
  }

  #show() {
    const editing = this.#mode === 'source';
    this.generation++;
    this.previewMode.clear();
    this.inlineTitleEl.setText(this.file.basename);
    this.containerEl.dataset.mode = this.#mode;
    this.#sourceEl.toggleClass('is-live-preview', !this.#source);
    this.contentEl.setChildrenInPlace([editing ? this.#sourceEl : this.previewMode.containerEl]);
    if (editing) this.editor.cm.scrollDOM.prepend(this.inlineTitleEl);
    this.editor.cm.setRoot(this.containerEl.doc);
    setIcon(this.#modeButton, editing ? 'book-open' : 'pencil');
    setTooltip(this.#modeButton, editing ? 'Switch to Reading view' : 'Switch to Live Preview');
  }

  #read() {
    if (this.#mode === 'preview') this.previewMode.set(this.getViewData());
  }

  #redraw() {
    if (!this.file) return;
    this.#show();
    this.editor.cm.dispatch({ effects: setLivePreview.of(!this.#source) });
    this.#read();
  }

  #updated(update) {
    const { workspace } = this.app;
    const typed = update.docChanged && !update.transactions.some((each) => each.annotation(fromDisk));
    if (typed) {
      this.#unsaved = this.#unsaved?.compose(update.changes) ?? update.changes;
      this.requestSave();
      workspace.trigger('editor-change', this.editor, this);
      workspace.trigger('quick-preview', this.file, this.getViewData());
    }
    if (update.docChanged) this.#read();
    if (typed || update.selectionSet || update.focusChanged) {
      for (const suggest of workspace.editorSuggests) suggest.trigger(this.editor, this.file, typed);
    }
  }

  #reload() {
    const text = this.#diskText();
    if (text === this.#saved) return;
    let changes = difference(this.#saved, text);
    this.#saved = text;
    if (this.#unsaved) {
      // The app merges too, but may lose something, so this counts as an error.
      console.error(`${this.file.path} was written under unsaved typing.`);
      new Notice(`“${this.file.path}” has been modified externally, merging changes automatically.`);
      [changes, this.#unsaved] = [changes.map(this.#unsaved), this.#unsaved.map(changes, true)];
    }
    this.editor.cm.dispatch({
      changes,
      annotations: [fromDisk.of(true), Transaction.addToHistory.of(false)],
    });
  }

  /** Like the app's editor, it saves every line with a plain line feed. */
  async save() {
    this.requestSave.cancel();
    if (!this.#unsaved || !this.file.parent) return;
    await this.app.vault.process(this.file, (before) => {
      this.#saved = this.getViewData();
      this.#unsaved = null;
      return splitMark(before)[0] + this.#saved;
    });
  }
}
