const MODES = {
  reading: { mode: 'preview' },
  live: { mode: 'source', source: false },
  source: { mode: 'source', source: true },
};

/** What works alike in the simulated Obsidian and the real one: public API and the page. A subclass adds `settle`. */
export class AppWindow {
  constructor(page) {
    this.page = page;
  }

  get note() {
    return this.page.locator('.mod-root .workspace-leaf-content:visible > .view-content');
  }

  get modal() {
    return this.page.locator('.modal, .prompt').last();
  }

  pane(type) {
    return this.page.locator(`.workspace-leaf-content[data-type="${type}"] > .view-content`);
  }

  async open(path, mode = 'reading', { tab = false } = {}) {
    await this.page.evaluate(
      ([path, state, tab]) => {
        const file = window.app.vault.getFileByPath(path);
        if (!file) throw new Error(`The vault has no file ${path}.`);
        return window.app.workspace.getLeaf(tab).openFile(file, { state, active: true });
      },
      [path, MODES[mode], tab],
    );
    await this.settle();
    return this.note;
  }

  async type(text, position) {
    await this.page.evaluate((position) => {
      const { editor } = window.app.workspace.getMostRecentLeaf().view;
      editor.focus();
      editor.setCursor(position ?? { line: editor.lastLine(), ch: editor.getLine(editor.lastLine()).length });
    }, position);
    await this.page.keyboard.type(text);
  }

  async choose(query) {
    await this.page.locator('.prompt-input').fill(query);
    await this.page.locator('.prompt .suggestion-item').first().click();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async popout() {
    const context = this.page.context();
    return context.pages().findLast((page) => page !== this.page) ?? context.waitForEvent('page');
  }
}
