import { iconButton } from '../controls/icons.mjs';
import { Component } from '../core/component.mjs';
import { guarded } from '../core/events.mjs';
import { codeBlockProcessor } from '../markdown/render.mjs';

export const dataPath = ({ dir }) => `${dir}/data.json`;

export class Plugin extends Component {
  constructor(app, manifest) {
    super();
    this.app = app;
    this.manifest = manifest;
  }

  onUserEnable() {}

  async loadData() {
    const { adapter } = this.app.vault;
    const path = dataPath(this.manifest);
    if (!(await adapter.exists(path))) return null;
    const text = await adapter.read(path);
    return guarded(() => JSON.parse(text));
  }

  saveData(data) {
    const text = JSON.stringify(data, null, 2);
    this.app.plugins.savedData.add(text);
    return this.app.vault.adapter.write(dataPath(this.manifest), text);
  }

  addCommand(command) {
    const { id } = command;
    Object.assign(command, {
      id: `${this.manifest.id}:${id}`,
      name: `${this.manifest.name}: ${command.name}`,
    });
    this.register(() => this.removeCommand(id));
    return this.app.commands.addCommand(command);
  }

  removeCommand(id) {
    this.app.commands.removeCommand(`${this.manifest.id}:${id}`);
  }

  addRibbonIcon(icon, title, callback) {
    const el = iconButton(
      this.app.workspace.leftRibbon.actionsEl,
      icon,
      title,
      callback,
      'side-dock-ribbon-action',
    );
    this.register(() => el.remove());
    return el;
  }

  addStatusBarItem() {
    const el = this.app.statusBarEl.createDiv('status-bar-item');
    this.register(() => el.remove());
    return el;
  }

  addSettingTab(tab) {
    this.app.setting.addSettingTab(tab);
    this.register(() => this.app.setting.removeSettingTab(tab));
  }

  registerView(type, create) {
    this.register(this.app.workspace.registerView(type, create));
  }

  registerHoverLinkSource(id, source) {
    this.app.workspace.hoverLinkSources[id] = source;
    this.register(() => delete this.app.workspace.hoverLinkSources[id]);
  }

  registerMarkdownPostProcessor(processor, sortOrder) {
    this.register(this.app.processors.add(Object.assign(processor, { sortOrder })));
    return processor;
  }

  registerMarkdownCodeBlockProcessor(language, handler, sortOrder) {
    const processor = Object.assign(codeBlockProcessor(language, handler), { sortOrder });
    this.register(this.app.processors.add(processor, language));
    return processor;
  }

  registerEditorExtension(extension) {
    const { workspace } = this.app;
    workspace.editorExtensions.push(extension);
    workspace.updateOptions();
    this.register(() => {
      workspace.editorExtensions.remove(extension);
      workspace.updateOptions();
    });
  }

  registerEditorSuggest(suggest) {
    this.app.workspace.editorSuggests.push(suggest);
    this.register(() => {
      this.app.workspace.editorSuggests.remove(suggest);
      suggest.close();
    });
  }
}
