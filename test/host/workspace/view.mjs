import { iconButton } from '../controls/icons.mjs';
import { Menu } from '../controls/menu.mjs';
import { Component } from '../core/component.mjs';

export class View extends Component {
  icon = 'file';
  navigation = false;
  scope = null;

  /** As in the app, the view's type is asked for before a subclass has its own fields. */
  constructor(leaf) {
    super();
    this.app = leaf.app;
    this.leaf = leaf;
    this.containerEl = createDiv({
      cls: 'workspace-leaf-content',
      attr: { 'data-type': this.getViewType() },
    });
  }

  async open(parentEl) {
    parentEl.append(this.containerEl);
    this.load();
    await this.onOpen();
  }

  async close() {
    this.containerEl.remove();
    this.unload();
    await this.onClose();
  }

  async onOpen() {}

  async onClose() {}

  getState() {
    return {};
  }

  async setState() {}

  getEphemeralState() {
    return {};
  }

  setEphemeralState() {}

  getIcon() {
    return this.icon;
  }

  onResize() {}

  onPaneMenu() {}
}

export class ItemView extends View {
  headerEl = this.containerEl.createDiv('view-header');
  titleEl = this.headerEl.createDiv('view-header-title');
  actionsEl = this.headerEl.createDiv('view-actions');
  contentEl = this.containerEl.createDiv('view-content');

  constructor(leaf) {
    super(leaf);
    this.addAction('ellipsis-vertical', 'More options', (event) =>
      leaf.fillMenu(new Menu(), 'more-options').showAtMouseEvent(event),
    );
  }

  addAction(icon, title, callback) {
    const button = iconButton(this.actionsEl, icon, title, callback, 'view-action');
    this.actionsEl.prepend(button);
    return button;
  }
}

export class FileView extends ItemView {
  navigation = true;
  file = null;

  onload() {
    const { vault, workspace } = this.app;
    const renamed = () => {
      this.leaf.updateHeader();
      workspace.requestSaveLayout();
    };
    this.registerEvent(vault.on('rename', (file) => file === this.file && renamed()));
    this.registerEvent(vault.on('delete', (file) => file === this.file && this.leaf.detach()));
  }

  getDisplayText() {
    return this.file?.basename ?? 'No file';
  }

  getState() {
    return { file: this.file?.path };
  }

  async setState(state) {
    const file = this.app.vault.getFileByPath(state.file);
    if (!file || file === this.file) return;
    if (this.file) await this.onUnloadFile(this.file);
    this.file = file;
    await this.onLoadFile(file);
  }

  async onClose() {
    if (this.file) await this.onUnloadFile(this.file);
  }

  async onLoadFile() {}

  async onUnloadFile() {}

  onPaneMenu(menu, source) {
    this.app.workspace.trigger('file-menu', menu, this.file, source, this.leaf);
  }
}

export class ImageView extends FileView {
  icon = 'image';

  getViewType() {
    return 'image';
  }

  async onLoadFile(file) {
    this.contentEl.replaceChildren(
      createEl('img', { attr: { src: this.app.vault.getResourcePath(file), alt: file.name } }),
    );
  }
}

export class EmptyView extends ItemView {
  navigation = true;

  getViewType() {
    return 'empty';
  }

  getDisplayText() {
    return 'New tab';
  }

  async onOpen() {
    this.contentEl.createDiv({ cls: 'empty-state', text: 'No file is open' });
  }
}

/** Stands in for a view whose tab has not been shown yet, or whose plugin is off. */
export class DeferredView extends View {
  constructor(leaf, saved) {
    super(leaf);
    this.saved = saved;
  }

  getViewType() {
    return this.saved?.type ?? 'deferred';
  }

  getDisplayText() {
    return this.saved.title ?? this.saved.type;
  }

  getIcon() {
    return this.saved.icon ?? 'ghost';
  }

  getState() {
    return this.saved.state;
  }
}
