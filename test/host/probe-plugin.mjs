// A small plugin that touches each part of the host, for the host's own tests.
function probe({ Plugin, ItemView, MarkdownRenderChild, PluginSettingTab, EditorSuggest, Notice }) {
  class Counter extends ItemView {
    count = 0;

    getViewType() {
      return 'probe';
    }

    getDisplayText() {
      return 'Probe';
    }

    getState() {
      return { count: this.count };
    }

    async setState({ count = 0 }) {
      this.count = count;
      this.contentEl.empty();
      this.contentEl.createEl('button', { text: `Count ${count}` }).onClickEvent(() => {
        this.setState({ count: count + 1 });
        this.app.workspace.requestSaveLayout();
      });
    }
  }

  class Settings extends PluginSettingTab {
    getSettingDefinitions() {
      const validate = (name) => (name.trim() ? undefined : 'Give a name.');
      const items = [
        { name: 'Name', desc: 'What to call it.', control: { type: 'text', key: 'name', validate } },
        { name: 'Loud', control: { type: 'toggle', key: 'loud' } },
      ];
      return [{ type: 'group', heading: 'Probe', items }];
    }
  }

  class Stats extends EditorSuggest {
    onTrigger(end, editor) {
      const start = { line: end.line, ch: editor.getLine(end.line).indexOf('@') };
      return start.ch < 0 ? null : { start, end, query: editor.getRange(start, end).slice(1) };
    }

    getSuggestions({ query }) {
      return ['focus', 'spirit'].filter((stat) => stat.startsWith(query));
    }

    renderSuggestion(stat, el) {
      el.setText(stat);
    }

    selectSuggestion(stat) {
      this.context.editor.replaceRange(stat, this.context.start, this.context.end);
    }
  }

  return class extends Plugin {
    blocks = 0;

    async onload() {
      const { workspace } = this.app;
      this.settings = { name: 'Probe', loud: false, ...(await this.loadData()) };
      this.addSettingTab(new Settings(this.app, this));
      this.registerView('probe', (leaf) => new Counter(leaf));
      this.registerEditorSuggest(new Stats(this.app));
      this.registerEvent(
        workspace.on('file-menu', (menu) => menu.addItem((item) => item.setTitle('Probe it'))),
      );
      this.addCommand({
        id: 'pane',
        name: 'Open',
        callback: () => workspace.ensureSideLeaf('probe', 'right'),
      });
      this.addCommand({
        id: 'sign',
        name: 'Sign',
        editorCallback: (editor) => editor.replaceSelection('P.'),
      });
      this.addCommand({ id: 'leak', name: 'Leak', callback: () => this.leak() });
      this.registerMarkdownCodeBlockProcessor('probe', (source, el, context) =>
        this.drawBlock(source, el, context),
      );
    }

    drawBlock(source, el, context) {
      const child = new MarkdownRenderChild(el);
      this.blocks++;
      child.register(() => this.blocks--);
      context.addChild(child);
      el.createEl('button', { text: source }).onClickEvent((event) => {
        const info = context.getSectionInfo(el);
        if (source !== 'careless') event.preventDefault();
        new Notice(`${context.sourcePath}:${info ? `${info.lineStart}-${info.lineEnd}` : 'none'}`);
      });
    }

    leak() {
      this.app.vault.on('modify', () => {});
      document.addEventListener('click', () => {});
      window.setInterval(() => {}, 60_000);
    }

    onExternalSettingsChange() {
      new Notice('Settings changed');
    }
  };
}

export const plugin = {
  manifest: { id: 'probe', name: 'Probe', version: '1.0.0' },
  main: `module.exports = (${probe})(require('obsidian'));`,
  styles: `.callout[data-callout='probe'] { --callout-color: rgb(1, 2, 3); --callout-icon: lucide-drama; }`,
};
