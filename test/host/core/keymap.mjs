import { Platform } from './platform.mjs';

const MODIFIERS = ['Ctrl', 'Meta', 'Alt', 'Shift'];
const physical = (modifier) => (modifier === 'Mod' ? (Platform.isMacOS ? 'Meta' : 'Ctrl') : modifier);

export function isHotkey({ modifiers, key }, event) {
  if (key && key.toLowerCase() !== event.key.toLowerCase()) return false;
  const wanted = modifiers?.map(physical);
  return !wanted || MODIFIERS.every((each) => Keymap.isModifier(event, each) === wanted.includes(each));
}

export class Scope {
  #handlers = [];

  constructor(parent) {
    this.parent = parent;
  }

  register(modifiers, key, func) {
    const handler = { scope: this, modifiers, key, func };
    this.#handlers.push(handler);
    return handler;
  }

  unregister(handler) {
    this.#handlers.remove(handler);
  }

  /** `false` means that the key was used up. */
  handleKey(event) {
    const handler = this.#handlers.find((each) => isHotkey(each, event));
    return handler ? handler.func(event, { key: event.key, vkey: event.key }) : this.parent?.handleKey(event);
  }
}

export class Keymap {
  #scopes = [];

  constructor(baseScope) {
    this.baseScope = baseScope;
  }

  static isModifier(event, modifier) {
    return event[`${physical(modifier).toLowerCase()}Key`];
  }

  static isModEvent(event) {
    if (event?.button === 1) return 'tab';
    if (!event || !Keymap.isModifier(event, 'Mod')) return false;
    if (!event.altKey) return 'tab';
    return event.shiftKey ? 'window' : 'split';
  }

  pushScope(scope) {
    this.#scopes.push(scope);
  }

  popScope(scope) {
    this.#scopes.remove(scope);
  }

  listen(win) {
    const onKey = (event) => {
      if ((this.#scopes.at(-1) ?? this.baseScope()).handleKey(event) !== false) return;
      event.preventDefault();
      event.stopPropagation();
    };
    win.addEventListener('keydown', onKey, true);
  }
}
