import { forgetListener, trackListener } from './leaks.mjs';

/** Runs a plugin's code as the app does: a failure is logged, and the app goes on. */
export function guarded(run) {
  try {
    return run();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

export class Events {
  #refs = [];

  on(name, callback, ctx) {
    const ref = { e: this, name, callback, ctx, label: `event ${name}` };
    this.#refs = [...this.#refs, ref];
    trackListener(ref);
    return ref;
  }

  off(name, callback) {
    for (const ref of this.#refs) if (ref.name === name && ref.callback === callback) this.offref(ref);
  }

  offref(ref) {
    this.#refs = this.#refs.filter((other) => other !== ref);
    forgetListener(ref);
  }

  trigger(name, ...data) {
    for (const ref of this.#refs) if (ref.name === name) this.tryTrigger(ref, data);
  }

  tryTrigger(ref, data) {
    guarded(() => ref.callback.apply(ref.ctx, data));
  }
}
