import { Modal } from '../controls/modal.mjs';
import { Setting, SettingGroup } from '../controls/setting.mjs';

const valueOf = (option) => (typeof option === 'function' ? option() : option);

function addInput(setting, control) {
  const { type, options, min = null, max = null, step = null, rows = null, placeholder = '' } = control;
  if (type === 'toggle') setting.addToggle(() => {});
  else if (type === 'color') setting.addColorPicker(() => {});
  else if (type === 'dropdown') setting.addDropdown((dropdown) => dropdown.addOptions(options));
  else if (type === 'slider') setting.addSlider((slider) => slider.setLimits(min, max, step));
  else if (type === 'textarea') setting.addTextArea(({ inputEl }) => inputEl.setAttrs({ rows, placeholder }));
  else {
    const attributes = { type: type === 'number' ? type : 'text', min, max, step, placeholder };
    setting.addText(({ inputEl }) => inputEl.setAttrs(attributes));
  }
  return setting.components.at(-1);
}

export class SettingTab {
  containerEl = createDiv('vertical-tab-content');
  settingItems = [];
  #refreshers = [];
  #cleanups = [];

  constructor(app) {
    this.app = app;
  }

  getSettingDefinitions() {
    return [];
  }

  /** Definitions are read when the tab is added and on `update`, not each time it is shown. */
  update() {
    this.settingItems = this.getSettingDefinitions();
    if (this.containerEl.isConnected) this.show();
  }

  refreshDomState() {
    for (const refresh of this.#refreshers) refresh();
  }

  display() {}

  hide() {
    for (const cleanup of this.#cleanups.splice(0)) cleanup?.();
  }

  show(items = this.settingItems, back) {
    if (!this.settingItems.length) return this.display();
    SettingTab.prototype.hide.call(this);
    this.#refreshers = [];
    this.containerEl.empty();
    if (back)
      new Setting(this.containerEl)
        .setHeading()
        .addButton((button) => button.setButtonText('Back').onClick(back));
    const showAgain = () => this.show(items, back);
    let loose;
    for (const item of items) {
      if (item.type === 'group' || item.type === 'list') {
        loose = undefined;
        this.#drawGroup(item, showAgain);
      } else this.#drawItem(item, (loose ??= new SettingGroup(this.containerEl)), 0, showAgain);
    }
    return this.refreshDomState();
  }

  #drawGroup(definition, showAgain) {
    const {
      heading,
      cls,
      items = [],
      extraButtons = [],
      addItem,
      onDelete,
      emptyState,
      visible = true,
    } = definition;
    const group = new SettingGroup(this.containerEl);
    if (heading) group.setHeading(heading);
    if (cls) group.addClass(...cls.split(' '));
    for (const build of extraButtons) group.addExtraButton(build);
    if (addItem) {
      group.addExtraButton((add) =>
        add
          .setIcon('plus')
          .setTooltip(addItem.name)
          .onClick(() => addItem.action(add.extraSettingsEl)),
      );
    }
    if (emptyState && !items.length) group.addSetting((setting) => setting.setDesc(emptyState));
    items.forEach((item, index) => {
      const setting = this.#drawItem(item, group, index, showAgain);
      if (onDelete)
        setting.addExtraButton((button) =>
          button
            .setIcon('x')
            .setTooltip('Delete')
            .onClick(() => onDelete(index)),
        );
    });
    this.#refreshers.push(() => group.listEl.parentElement.toggle(valueOf(visible)));
  }

  #drawItem(
    { type, name, desc = '', control, action, render, items, disabled, visible = true },
    group,
    index,
    showAgain,
  ) {
    const setting = new Setting(group.listEl).setName(name).setDesc(desc.cloneNode?.(true) ?? desc);
    const isDisabled = () => Boolean(valueOf(control?.disabled ?? disabled));
    const act = type === 'page' ? () => this.show(items, showAgain) : action;
    if (control) this.#bind(setting, control);
    if (render) this.#cleanups.push(render(setting, group));
    if (act)
      setting
        .setClass('mod-action')
        .settingEl.onClickEvent(() => isDisabled() || act(setting.settingEl, index));
    this.#refreshers.push(() => {
      setting.settingEl.toggle(valueOf(visible));
      if (!render) setting.setDisabled(isDisabled());
    });
    return setting;
  }

  #bind(setting, control) {
    const input = addInput(setting, control);
    const field = setting.controlEl.find('input, select, textarea');
    const read = (typed) =>
      control.type === 'number' ? (typed === '' ? (control.defaultValue ?? 0) : Number(typed)) : typed;
    const check = async (value) => {
      const problem = field.validationMessage || (await control.validate?.(value));
      setting.setErrorMessage(problem || null);
      return !problem;
    };
    const stored = this.getControlValue(control.key) ?? control.defaultValue ?? '';
    setting.nameEl.id = `setting-${control.key}`;
    field.setAttr('aria-labelledby', setting.nameEl.id);
    input.setValue(stored).onChange(async (typed) => {
      if (!(await check(read(typed)))) return;
      await this.setControlValue(control.key, read(typed));
      this.refreshDomState();
    });
    check(stored);
  }
}

export class PluginSettingTab extends SettingTab {
  constructor(app, plugin) {
    super(app);
    this.plugin = plugin;
    this.id = plugin.manifest.id;
    this.name = plugin.manifest.name;
  }

  getControlValue(key) {
    return this.plugin.settings?.[key];
  }

  async setControlValue(key, value) {
    this.plugin.settings[key] = value;
    await this.plugin.saveData(this.plugin.settings);
  }
}

export class SettingsModal extends Modal {
  tabs = [];
  activeTab = null;

  addSettingTab(tab) {
    this.tabs.push(tab);
    tab.update();
  }

  removeSettingTab(tab) {
    this.tabs.remove(tab);
    if (tab === this.activeTab) this.close();
  }

  onOpen() {
    this.modalEl.addClass('mod-settings');
    this.openTabById(this.tabs.at(-1).id);
  }

  onClose() {
    this.activeTab?.hide();
    this.activeTab = null;
  }

  openTabById(id) {
    this.activeTab?.hide();
    this.activeTab = this.tabs.find((tab) => tab.id === id);
    this.contentEl.empty();
    const header = this.contentEl.createDiv('vertical-tab-header');
    for (const tab of this.tabs) {
      const item = header.createDiv({ cls: 'vertical-tab-nav-item', text: tab.name });
      item.toggleClass('is-active', tab === this.activeTab);
      item.onClickEvent(() => this.openTabById(tab.id));
    }
    this.contentEl.append(this.activeTab.containerEl);
    this.activeTab.show();
    return this.activeTab;
  }
}
