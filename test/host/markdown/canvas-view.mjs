import { copyStyles, extendWindow } from '../core/dom.mjs';
import { splitMark } from '../files/frontmatter.mjs';
import { FileView } from '../workspace/view.mjs';
import { editPart } from './part-editor.mjs';
import { Excerpt, followLinks, sectionsAt } from './render.mjs';

/** A card's editor lives in a frame, from which no ancestor of the card can be seen. */
function editInFrame(app, cardEl, { file, doc, save }) {
  const frame = cardEl.createEl('iframe', { attr: { title: 'Card' } });
  extendWindow(frame.contentWindow);
  copyStyles(frame.contentDocument, 'mod-inside-iframe');
  cardEl.firstElementChild.hide();
  editPart(frame.contentDocument.body.createDiv('markdown-source-view mod-cm6 is-live-preview'), {
    info: { app, file, getMode: () => 'source', getState: () => ({ source: false }) },
    doc,
    onClose(text) {
      frame.remove();
      cardEl.firstElementChild.show();
      if (text !== doc) save(text);
    },
  });
}

/** What a note's card edits: the sections that it shows. */
function partOf({ vault, disk }, file, subpath) {
  const [mark, text] = splitMark(disk.peek(file.path));
  const sections = sectionsAt(text, subpath);
  const [from = text.length, to = from] = [sections[0]?.from, sections.at(-1)?.to];
  const save = (part) => vault.modify(file, mark + text.slice(0, from) + part + text.slice(to));
  return { file, doc: text.slice(from, to), save };
}

/**
 * A canvas's text and note cards, in a row. A double click edits a note's card.
 * A text card belongs to no note, so it has no source path.
 */
export class CanvasView extends FileView {
  #cards = [];

  getViewType() {
    return 'canvas';
  }

  async onLoadFile(canvas) {
    const { app } = this;
    const { nodes = [] } = JSON.parse(app.disk.peek(canvas.path) || '{}');
    const boardEl = this.contentEl.createDiv('canvas');
    followLinks(app, boardEl, () => '', this);
    this.#cards = nodes.flatMap((node) => {
      const file = app.vault.getFileByPath(node.file);
      if (node.type !== 'text' && file?.extension !== 'md') return [];
      const el = boardEl.createDiv('canvas-node markdown-rendered');
      el.setCssStyles({ width: `${node.width}px`, minHeight: `${node.height}px` });
      const { subpath = '' } = node;
      if (file) el.addEventListener('dblclick', () => editInFrame(app, el, partOf(app, file, subpath)));
      const source = file ? { file, subpath } : { text: node.text, sourcePath: '' };
      return this.addChild(new Excerpt(app, el.createDiv('canvas-node-content'), source));
    });
  }

  async onUnloadFile() {
    for (const card of this.#cards) this.removeChild(card);
    this.contentEl.empty();
  }
}
