import { setTooltip } from './icons.mjs';
import * as inputs from './inputs.mjs';

export class Setting {
  components = [];
  errorEl = null;

  constructor(containerEl) {
    this.settingEl = containerEl.createDiv('setting-item');
    this.infoEl = this.settingEl.createDiv('setting-item-info');
    this.nameEl = this.infoEl.createDiv('setting-item-name');
    this.descEl = this.infoEl.createDiv('setting-item-description');
    this.controlEl = this.settingEl.createDiv('setting-item-control');
  }

  setName(name) {
    this.nameEl.setText(name);
    return this;
  }

  setDesc(description) {
    this.descEl.setText(description);
    return this;
  }

  setClass(cls) {
    this.settingEl.addClass(cls);
    return this;
  }

  setHeading() {
    return this.setClass('setting-item-heading');
  }

  setTooltip(text, options) {
    setTooltip(this.nameEl, text, options);
    return this;
  }

  setDisabled(disabled) {
    this.settingEl.toggleClass('is-disabled', disabled);
    for (const component of this.components) component.setDisabled(disabled);
    return this;
  }

  setErrorMessage(text) {
    this.errorEl?.remove();
    this.errorEl = text ? this.settingEl.createDiv({ cls: 'setting-item-error', text }) : null;
    this.settingEl.toggleClass('is-invalid', Boolean(text));
    return this;
  }

  addComponent(create) {
    this.components.push(create(this.controlEl));
    return this;
  }

  then(callback) {
    callback(this);
    return this;
  }

  clear() {
    this.controlEl.empty();
    this.components = [];
    return this;
  }
}

const ADDERS = {
  addButton: inputs.ButtonComponent,
  addColorPicker: inputs.ColorComponent,
  addDropdown: inputs.DropdownComponent,
  addExtraButton: inputs.ExtraButtonComponent,
  addSearch: inputs.SearchComponent,
  addSlider: inputs.SliderComponent,
  addText: inputs.TextComponent,
  addTextArea: inputs.TextAreaComponent,
  addToggle: inputs.ToggleComponent,
};

for (const [name, Input] of Object.entries(ADDERS)) {
  Setting.prototype[name] = function (build) {
    return this.addComponent((el) => new Input(el).then(build));
  };
}

export class SettingGroup {
  #groupEl;
  #heading;

  constructor(containerEl) {
    this.#groupEl = containerEl.createDiv('setting-group');
    this.listEl = this.#groupEl.createDiv('setting-items');
  }

  #header() {
    this.#heading ??= new Setting(this.#groupEl).setHeading();
    this.#groupEl.prepend(this.#heading.settingEl);
    return this.#heading;
  }

  setHeading(text) {
    this.#header().setName(text);
    return this;
  }

  addClass(...classes) {
    this.#groupEl.addClass(...classes);
    return this;
  }

  addSetting(build) {
    build(new Setting(this.listEl));
    return this;
  }

  addSearch(build) {
    this.#header().addSearch(build);
    return this;
  }

  addExtraButton(build) {
    this.#header().addExtraButton(build);
    return this;
  }
}
