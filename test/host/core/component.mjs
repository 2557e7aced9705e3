import { guarded } from './events.mjs';

export class Component {
  #loaded = false;
  #children = [];
  #cleanups = [];

  load() {
    if (this.#loaded) return undefined;
    this.#loaded = true;
    const loading = this.onload();
    for (const child of [...this.#children]) child.load();
    return loading;
  }

  unload() {
    if (!this.#loaded) return;
    this.#loaded = false;
    while (this.#children.length) this.#children.pop().unload();
    while (this.#cleanups.length) guarded(this.#cleanups.pop());
    guarded(() => this.onunload());
  }

  onload() {}

  onunload() {}

  addChild(child) {
    this.#children.push(child);
    if (this.#loaded) child.load();
    return child;
  }

  removeChild(child) {
    this.#children.remove(child);
    child.unload();
    return child;
  }

  register(cleanup) {
    this.#cleanups.push(cleanup);
  }

  registerEvent(ref) {
    this.register(() => ref.e.offref(ref));
  }

  registerDomEvent(el, type, listener, options) {
    el.addEventListener(type, listener, options);
    this.register(() => el.removeEventListener(type, listener, options));
  }

  registerInterval(id) {
    this.register(() => clearInterval(id));
    return id;
  }
}
