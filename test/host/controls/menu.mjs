import { Component } from '../core/component.mjs';
import { Scope } from '../core/keymap.mjs';
import { setIcon } from './icons.mjs';
import { placeNear } from './placement.mjs';

export class MenuItem {
  #onClick;

  constructor(menu) {
    this.dom = menu.dom.createDiv('menu-item');
    this.iconEl = this.dom.createDiv('menu-item-icon');
    this.titleEl = this.dom.createDiv('menu-item-title');
    this.dom.addEventListener('click', (event) => {
      if (this.dom.matches('.is-disabled, .is-label')) return;
      menu.hide();
      this.#onClick?.(event);
    });
  }

  #mark(cls, on) {
    this.dom.toggleClass(cls, Boolean(on));
    return this;
  }

  setTitle(title) {
    this.titleEl.setText(title);
    return this;
  }

  setIcon(icon) {
    setIcon(this.iconEl, icon ?? '');
    return this;
  }

  setChecked(checked) {
    this.dom.find('.menu-item-icon.mod-checked')?.remove();
    if (checked) setIcon(this.dom.createDiv('menu-item-icon mod-checked'), 'check');
    return this.#mark('mod-checked', checked);
  }

  setDisabled(disabled) {
    return this.#mark('is-disabled', disabled);
  }

  setWarning(warning) {
    return this.#mark('is-warning', warning);
  }

  setIsLabel(isLabel) {
    return this.#mark('is-label', isLabel);
  }

  setSection(section) {
    this.dom.dataset.section = section;
    return this;
  }

  onClick(callback) {
    this.#onClick = callback;
    return this;
  }
}

export class Menu extends Component {
  dom = createDiv('menu');
  #onHide = [];

  static forEvent(event) {
    const menu = new Menu();
    event.preventDefault();
    setTimeout(() => menu.showAtMouseEvent(event));
    return menu;
  }

  addItem(build) {
    build(new MenuItem(this));
    return this;
  }

  addSeparator() {
    this.dom.createDiv('menu-separator');
    return this;
  }

  setNoIcon() {
    this.dom.addClass('mod-no-icon');
    return this;
  }

  setUseNativeMenu() {
    return this;
  }

  setParentElement() {
    return this;
  }

  showAtMouseEvent(event) {
    return this.showAtPosition({ x: event.clientX, y: event.clientY }, event.doc);
  }

  showAtPosition({ x, y }, doc = activeDocument) {
    if (!this.dom.find('.menu-item')) return this;
    placeNear(this.dom, { left: x, right: x, top: y, bottom: y }, doc);
    const scope = new Scope();
    const keys = {
      Escape: () => this.hide(),
      ArrowDown: () => this.#step(1),
      ArrowUp: () => this.#step(-1),
      Enter: () => this.dom.find('.selected')?.click(),
    };
    for (const [key, act] of Object.entries(keys)) {
      scope.register([], key, () => {
        act();
        return false;
      });
    }
    this.load();
    window.app.keymap.pushScope(scope);
    this.register(() => window.app.keymap.popScope(scope));
    this.registerDomEvent(doc, 'pointerdown', ({ target }) => this.dom.contains(target) || this.hide(), true);
    return this;
  }

  #step(by) {
    const items = this.dom.findAll('.menu-item:not(.is-disabled, .is-label)');
    const at = items.findIndex((item) => item.hasClass('selected'));
    items[at]?.removeClass('selected');
    items.at(at < 0 ? Math.min(by, 0) : (at + by) % items.length)?.addClass('selected');
  }

  hide() {
    this.dom.remove();
    this.unload();
    for (const callback of this.#onHide.splice(0)) callback();
    return this;
  }

  close() {
    this.hide();
  }

  onHide(callback) {
    this.#onHide.push(callback);
  }
}
