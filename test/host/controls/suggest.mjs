import { Scope } from '../core/keymap.mjs';
import { prepareFuzzySearch, renderResults, sortSearchResults } from '../core/search.mjs';
import { Modal } from './modal.mjs';
import { placeNear } from './placement.mjs';

/** A list of suggestions, chosen from by mouse or keys. */
class Chooser {
  values = [];
  #selected = 0;
  #request = 0;

  constructor(owner, el, scope) {
    Object.assign(this, { owner, el });
    const onKey = (modifiers, key, act) =>
      scope.register(modifiers, key, (event) => {
        act(event);
        return false;
      });
    onKey([], 'ArrowDown', () => this.#select(this.#selected + 1));
    onKey([], 'ArrowUp', () => this.#select(this.#selected - 1));
    onKey([], 'Enter', (event) => this.choose(event));
    el.addEventListener('mousedown', (event) => event.preventDefault());
    el.on('mousemove', '.suggestion-item', (_, item) => this.#select(el.indexOf(item)));
    el.on('click', '.suggestion-item', (event, item) => {
      this.#select(el.indexOf(item));
      this.choose(event);
    });
  }

  /** Shows a list, or a promised one unless a later request has overtaken it. */
  async offer(found, shown) {
    const request = ++this.#request;
    const values = Array.isArray(found) ? found : await found;
    if (request !== this.#request) return;
    this.values = values.slice(0, this.owner.limit || undefined);
    this.el.empty();
    for (const value of this.values) this.owner.renderSuggestion(value, this.el.createDiv('suggestion-item'));
    this.#select(0);
    shown(this.values.length > 0);
  }

  #select(index) {
    const items = this.el.children;
    items[this.#selected]?.removeClass('is-selected');
    this.#selected = (index + items.length) % items.length;
    items[this.#selected]?.addClass('is-selected');
    items[this.#selected]?.scrollIntoView({ block: 'nearest' });
  }

  choose(event) {
    if (this.values.length) this.owner.selectSuggestion(this.values[this.#selected], event);
  }
}

function drawInstructions(parent, instructions) {
  parent.find('.prompt-instructions')?.remove();
  const el = parent.createDiv('prompt-instructions');
  for (const { command, purpose } of instructions) {
    const instruction = el.createDiv('prompt-instruction');
    instruction.createSpan({ cls: 'prompt-instruction-command', text: command });
    instruction.createSpan({ text: purpose });
  }
}

export class SuggestModal extends Modal {
  limit = 100;
  emptyStateText = 'No results found.';

  constructor(app) {
    super(app);
    this.modalEl.className = 'prompt';
    this.modalEl.empty();
    this.inputEl = this.modalEl
      .createDiv('prompt-input-container')
      .createEl('input', { cls: 'prompt-input', type: 'text' });
    this.resultContainerEl = this.modalEl.createDiv('prompt-results');
    this.chooser = new Chooser(this, this.resultContainerEl, this.scope);
    this.inputEl.addEventListener('input', () => this.#search());
  }

  #search() {
    this.chooser.offer(this.getSuggestions(this.inputEl.value), (any) => any || this.onNoSuggestion());
  }

  onOpen() {
    this.inputEl.value = '';
    this.inputEl.focus();
    this.#search();
  }

  setPlaceholder(placeholder) {
    this.inputEl.placeholder = placeholder;
  }

  setInstructions(instructions) {
    drawInstructions(this.modalEl, instructions);
  }

  onNoSuggestion() {
    this.resultContainerEl.createDiv({ cls: 'suggestion-empty', text: this.emptyStateText });
  }

  /** `onClose` comes before the choice, which trips up pickers that take closing for cancelling. */
  selectSuggestion(value, event) {
    this.close();
    this.onChooseSuggestion(value, event);
  }

  selectActiveSuggestion(event) {
    this.chooser.choose(event);
  }
}

export class FuzzySuggestModal extends SuggestModal {
  getSuggestions(query) {
    const search = prepareFuzzySearch(query.trim());
    const found = this.getItems()
      .map((item) => ({ item, match: search(this.getItemText(item)) }))
      .filter(({ match }) => match);
    sortSearchResults(found);
    return found;
  }

  renderSuggestion({ item, match }, el) {
    renderResults(el, this.getItemText(item), match);
  }

  onChooseSuggestion({ item }, event) {
    this.onChooseItem(item, event);
  }
}

export class PopoverSuggest {
  limit = 100;
  suggestEl = createDiv('suggestion-container');

  constructor(app, scope) {
    this.app = app;
    this.scope = scope ?? new Scope(app.scope);
    this.suggestions = new Chooser(this, this.suggestEl.createDiv('suggestion'), this.scope);
    this.scope.register([], 'Escape', () => {
      this.close();
      return false;
    });
  }

  open() {
    if (!this.suggestEl.isConnected) this.app.keymap.pushScope(this.scope);
  }

  close() {
    this.app.keymap.popScope(this.scope);
    this.suggestions.offer([], () => {});
    this.suggestEl.remove();
  }

  showSuggestions(found, doc, rect) {
    this.suggestions.offer(found, (any) => {
      if (!any) return this.close();
      this.open();
      placeNear(this.suggestEl, rect(), doc);
    });
  }
}

export class EditorSuggest extends PopoverSuggest {
  context = null;

  setInstructions(instructions) {
    drawInstructions(this.suggestEl, instructions);
  }

  /** Typing opens the list; moving the cursor only updates one that is open. */
  trigger(editor, file, typed) {
    const found =
      editor.hasFocus() && (typed || this.context) && this.onTrigger(editor.getCursor(), editor, file);
    if (!found) return this.close();
    const { cm } = editor;
    const rect = () => cm.coordsAtPos(editor.posToOffset(found.start)) ?? cm.dom.getBoundingClientRect();
    this.context = { ...found, editor, file };
    this.showSuggestions(this.getSuggestions(this.context), cm.dom.doc, rect);
  }

  close() {
    this.context = null;
    super.close();
  }
}
