import { setIcon, setTooltip } from './icons.mjs';

export class BaseComponent {
  disabled = false;
  #el;

  constructor(el) {
    this.#el = el;
  }

  then(callback) {
    callback(this);
    return this;
  }

  setDisabled(disabled) {
    this.disabled = disabled;
    this.#el.toggleAttribute('disabled', disabled);
    this.#el.toggleClass('is-disabled', disabled);
    return this;
  }

  setTooltip(text, options) {
    setTooltip(this.#el, text, options);
    return this;
  }
}

class Clickable extends BaseComponent {
  #el;
  #onClick;

  constructor(el) {
    super(el);
    this.#el = el;
    el.addEventListener('click', (event) => this.disabled || this.#onClick?.(event));
  }

  setIcon(icon) {
    setIcon(this.#el, icon);
    return this;
  }

  onClick(callback) {
    this.#onClick = callback;
    return this;
  }
}

export class ButtonComponent extends Clickable {
  constructor(containerEl) {
    super(containerEl.createEl('button'));
    this.buttonEl = containerEl.lastChild;
  }

  setButtonText(text) {
    this.buttonEl.setText(text);
    return this;
  }

  setClass(cls) {
    this.buttonEl.addClass(cls);
    return this;
  }

  setCta() {
    return this.setClass('mod-cta');
  }

  removeCta() {
    this.buttonEl.removeClass('mod-cta');
    return this;
  }

  setWarning() {
    return this.setClass('mod-warning');
  }

  setDestructive() {
    return this.setClass('mod-destructive');
  }
}

export class ExtraButtonComponent extends Clickable {
  constructor(containerEl) {
    super(containerEl.createDiv('clickable-icon extra-setting-button'));
    this.extraSettingsEl = containerEl.lastChild;
  }
}

export class ValueComponent extends BaseComponent {
  #el;
  #onChange;

  constructor(el, event) {
    super(el);
    this.#el = el;
    if (event) el.addEventListener(event, () => this.onChanged());
  }

  getValue() {
    return this.#el.value;
  }

  setValue(value) {
    this.#el.value = value;
    return this;
  }

  onChange(callback) {
    this.#onChange = callback;
    return this;
  }

  onChanged() {
    this.#onChange?.(this.getValue());
  }
}

export class AbstractTextComponent extends ValueComponent {
  constructor(inputEl) {
    super(inputEl, 'input');
    this.inputEl = inputEl;
  }

  setPlaceholder(placeholder) {
    this.inputEl.placeholder = placeholder;
    return this;
  }
}

export class TextComponent extends AbstractTextComponent {
  constructor(containerEl) {
    super(containerEl.createEl('input', { type: 'text', attr: { spellcheck: false } }));
  }
}

export class SearchComponent extends AbstractTextComponent {
  constructor(containerEl) {
    super(containerEl.createDiv('search-input-container').createEl('input', { type: 'search' }));
  }
}

export class TextAreaComponent extends AbstractTextComponent {
  constructor(containerEl) {
    super(containerEl.createEl('textarea'));
  }
}

export class ColorComponent extends ValueComponent {
  constructor(containerEl) {
    super(containerEl.createEl('input', { type: 'color' }), 'change');
  }
}

export class DropdownComponent extends ValueComponent {
  constructor(containerEl) {
    super(containerEl.createEl('select', 'dropdown'), 'change');
    this.selectEl = containerEl.lastChild;
  }

  addOption(value, text) {
    this.selectEl.createEl('option', { value, text });
    return this;
  }

  addOptions(options) {
    for (const [value, text] of Object.entries(options)) this.addOption(value, text);
    return this;
  }
}

export class SliderComponent extends ValueComponent {
  constructor(containerEl) {
    super(containerEl.createEl('input', { cls: 'slider', type: 'range' }), 'change');
    this.sliderEl = containerEl.lastChild;
  }

  getValue() {
    return this.sliderEl.valueAsNumber;
  }

  setLimits(min, max, step) {
    this.sliderEl.setAttrs({ min, max, step });
    return this;
  }
}

export class ToggleComponent extends ValueComponent {
  constructor(containerEl) {
    super(containerEl.createEl('label', 'checkbox-container'), 'change');
    this.toggleEl = containerEl.lastChild;
    this.inputEl = this.toggleEl.createEl('input', { type: 'checkbox' });
  }

  getValue() {
    return this.inputEl.checked;
  }

  setValue(on) {
    this.inputEl.checked = on;
    this.toggleEl.toggleClass('is-enabled', Boolean(on));
    return this;
  }

  setDisabled(disabled) {
    this.inputEl.disabled = disabled;
    return super.setDisabled(disabled);
  }

  onChanged() {
    this.setValue(this.getValue());
    super.onChanged();
  }
}
