import { Scope } from '../core/keymap.mjs';
import { setIcon } from './icons.mjs';
import { ButtonComponent } from './inputs.mjs';

const FOCUSABLE =
  ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

export class Modal {
  scope = new Scope();
  shouldRestoreSelection = true;
  containerEl = createDiv('modal-container mod-dim');
  #onClosed;
  #previousFocus;

  constructor(app) {
    this.app = app;
    this.containerEl.createDiv('modal-bg').addEventListener('click', () => this.close());
    this.modalEl = this.containerEl.createDiv('modal');
    const closeButton = this.modalEl.createDiv('modal-close-button clickable-icon');
    setIcon(closeButton, 'x');
    closeButton.addEventListener('click', () => this.close());
    this.titleEl = this.modalEl.createDiv('modal-header').createDiv('modal-title');
    this.contentEl = this.modalEl.createDiv('modal-content');
    this.scope.register([], 'Escape', () => {
      this.close();
      return false;
    });
    this.containerEl.addEventListener('keydown', (event) => event.key === 'Tab' && this.#keepFocus(event));
  }

  #focusable() {
    return this.modalEl.findAll(FOCUSABLE).filter((el) => el.isShown());
  }

  #keepFocus(event) {
    const stops = event.shiftKey ? this.#focusable().reverse() : this.#focusable();
    if (event.target !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  }

  open() {
    if (this.containerEl.isConnected) return;
    this.#previousFocus = activeDocument.activeElement;
    this.#previousFocus?.blur();
    activeDocument.body.append(this.containerEl);
    this.app.keymap.pushScope(this.scope);
    this.onOpen();
    if (!this.modalEl.contains(activeDocument.activeElement)) this.#focusable()[0]?.focus();
  }

  close() {
    if (!this.containerEl.isConnected) return;
    this.app.keymap.popScope(this.scope);
    this.containerEl.remove();
    if (this.shouldRestoreSelection) this.#previousFocus?.focus({ preventScroll: true });
    this.onClose();
    this.#onClosed?.();
  }

  onOpen() {}

  onClose() {}

  setTitle(title) {
    this.titleEl.setText(title);
    return this;
  }

  setContent(content) {
    this.contentEl.setText(content);
    return this;
  }

  setCloseCallback(callback) {
    this.#onClosed = callback;
    return this;
  }
}

export class ConfirmationButton extends ButtonComponent {
  #handler;

  constructor(modal) {
    super(modal.buttonContainerEl);
    super.onClick(async (event) => (await this.#handler?.(event)) || modal.close());
  }

  onClick(handler) {
    this.#handler = handler;
    return this;
  }

  setInitialFocus() {
    queueMicrotask(() => this.buttonEl.focus());
    return this;
  }

  setSecondary() {
    return this.setClass('mod-secondary');
  }

  setCancel() {
    return this.setClass('mod-cancel');
  }
}

export class ConfirmationModal extends Modal {
  buttonContainerEl = this.modalEl.createDiv('modal-button-container');

  addClass(cls) {
    this.modalEl.addClass(cls);
    return this;
  }

  addCheckbox(text, onChange) {
    const label = this.buttonContainerEl.createEl('label', { cls: 'mod-checkbox', text });
    const box = label.createEl('input', { type: 'checkbox', prepend: true });
    box.addEventListener('change', () => onChange(box.checked));
    return this;
  }

  addButton(build) {
    build(new ConfirmationButton(this));
    return this;
  }

  addCancelButton(text = 'Cancel') {
    return this.addButton((button) => button.setButtonText(text).setCancel());
  }
}

export class Notice {
  constructor(message, duration = 5000) {
    const { body } = activeDocument;
    this.containerEl = (body.find('.notice-container') ?? body.createDiv('notice-container')).createDiv(
      'notice',
    );
    this.noticeEl = this.messageEl = this.containerEl.createDiv({ cls: 'notice-message', text: message });
    this.containerEl.addEventListener('click', () => this.hide());
    if (duration) setTimeout(() => this.hide(), duration);
    Notice.shown.push(this.messageEl.textContent);
  }

  /** Every message so far, for tests: a notice is soon gone from the page. */
  static shown = [];

  setMessage(message) {
    this.messageEl.setText(message);
    return this;
  }

  hide() {
    this.containerEl.remove();
  }
}
