import { FileView } from '../workspace/view.mjs';
import { Excerpt, followLinks } from './render.mjs';

/** A canvas's text and note cards, in a row. A text card belongs to no note, so it has no source path. */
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
      return this.addChild(new Excerpt(app, el, file ? { file } : { text: node.text, sourcePath: '' }));
    });
  }

  async onUnloadFile() {
    for (const card of this.#cards) this.removeChild(card);
    this.contentEl.empty();
  }
}
