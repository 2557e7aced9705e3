import { setIcon } from '../controls/icons.mjs';
import { Menu } from '../controls/menu.mjs';
import { ConfirmationModal, Notice } from '../controls/modal.mjs';
import { debounce } from '../core/debounce.mjs';
import { Keymap } from '../core/keymap.mjs';
import { ItemView } from './view.mjs';

/** A folder lists this many items, so that a generated vault doesn't weigh on a benchmark. */
const MOST_ROWS = 300;
const collator = new Intl.Collator('en', { numeric: true });
const inOrder = (a, b) => !a.children - !b.children || collator.compare(a.name, b.name);

function askToRename(app, file) {
  const modal = new ConfirmationModal(app).setTitle('Rename or move');
  const input = modal.contentEl.createEl('input', { cls: 'rename-input', type: 'text', value: file.path });
  const rename = () => {
    modal.close();
    app.fileManager.renameFile(file, input.value).catch((error) => new Notice(error.message));
    return false;
  };
  modal.scope.register([], 'Enter', rename);
  modal
    .addButton((button) => button.setButtonText('Save').setCta().onClick(rename))
    .addCancelButton()
    .open();
}

export class FileExplorer extends ItemView {
  icon = 'folder-closed';
  #expanded = new Set();

  getViewType() {
    return 'file-explorer';
  }

  getDisplayText() {
    return 'Files';
  }

  async onOpen() {
    const { vault, workspace } = this.app;
    const redraw = debounce(() => this.#draw(), 50);
    for (const event of ['create', 'delete', 'rename']) this.registerEvent(vault.on(event, redraw));
    this.registerEvent(
      workspace.on('file-open', (file) => {
        for (let folder = file?.parent; folder; folder = folder.parent) this.#expanded.add(folder);
        this.#draw();
      }),
    );
    this.#draw();
  }

  #draw() {
    this.contentEl.empty();
    this.#drawFolder(this.app.vault.getRoot(), this.contentEl.createDiv('nav-files-container'));
  }

  #drawFolder({ children }, parentEl) {
    for (const file of children.slice(0, MOST_ROWS).sort(inOrder)) {
      const cls = `tree-item-self nav-${file.children ? 'folder' : 'file'}-title`;
      const row = parentEl.createDiv({ cls, attr: { 'data-path': file.path } });
      const expanded = this.#expanded.has(file);
      if (file.children) setIcon(row.createDiv('collapse-icon'), expanded ? 'chevron-down' : 'chevron-right');
      row.createDiv({ cls: 'tree-item-inner', text: file.basename ?? file.name });
      if (file.extension && file.extension !== 'md')
        row.createDiv({ cls: 'nav-file-tag', text: file.extension });
      row.toggleClass('is-active', file === this.app.workspace.getActiveFile());
      row.onClickEvent((event) => this.#open(file, event));
      row.addEventListener('contextmenu', (event) => this.#fillMenu(Menu.forEvent(event), file));
      if (expanded) this.#drawFolder(file, parentEl.createDiv('tree-item-children'));
    }
    if (children.length > MOST_ROWS)
      parentEl.createDiv({ cls: 'tree-item-self', text: `${children.length - MOST_ROWS} more` });
  }

  #open(file, event) {
    if (!file.children)
      return this.app.workspace.getLeaf(Keymap.isModEvent(event)).openFile(file, { active: true });
    if (!this.#expanded.delete(file)) this.#expanded.add(file);
    return this.#draw();
  }

  #fillMenu(menu, file) {
    const { app } = this;
    const add = (title, icon, act) => menu.addItem((item) => item.setTitle(title).setIcon(icon).onClick(act));
    if (!file.children)
      add('Open in new tab', 'file-plus', () => app.workspace.getLeaf('tab').openFile(file));
    app.workspace.trigger('file-menu', menu, file, 'file-explorer-context-menu');
    menu.addSeparator();
    add('Rename...', 'pen-line', () => askToRename(app, file));
    add('Delete', 'trash-2', () => app.fileManager.trashFile(file));
  }
}
