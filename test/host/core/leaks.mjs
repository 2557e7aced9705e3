// Keeps a list of the listeners and timers that a plugin's own code has set and not yet cleared.
const listeners = new Set();
const timers = new Map();

/** Whether a plugin called the function that asks, directly or through `debounce`. */
function calledByPlugin() {
  const callers = new Error().stack.split('\n').slice(4);
  return /plugin:/.test(callers.find((frame) => !frame.includes('debounced')) ?? '');
}

export function trackListener(entry) {
  if (calledByPlugin()) listeners.add(entry);
}

export const forgetListener = (entry) => listeners.delete(entry);

function trackTimer(id, label) {
  if (calledByPlugin()) timers.set(id, label);
}

/** Only targets that outlive a plugin's own elements can hold a listener for ever. */
function watchTarget(target, label) {
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  const find = (name, callback) =>
    [...listeners].find((each) => each.target === target && each.name === name && each.callback === callback);
  target.addEventListener = (name, callback, options) => {
    addEventListener.call(target, name, callback, options);
    if (find(name, callback)) return;
    const entry = { target, name, callback, label: `${label} ${name}` };
    trackListener(entry);
    const forget = () => forgetListener(entry);
    options?.signal?.addEventListener('abort', forget);
    if (options?.once) addEventListener.call(target, name, forget, { once: true });
  };
  target.removeEventListener = (name, callback, options) => {
    removeEventListener.call(target, name, callback, options);
    forgetListener(find(name, callback));
  };
}

export function watchForLeaks() {
  const { setTimeout, setInterval, clearTimeout } = window;
  window.setTimeout = (callback, delay, ...args) => {
    const id = setTimeout(() => {
      timers.delete(id);
      callback(...args);
    }, delay);
    trackTimer(id, `timeout ${delay}`);
    return id;
  };
  window.setInterval = (callback, delay, ...args) => {
    const id = setInterval(callback, delay, ...args);
    trackTimer(id, `interval ${delay}`);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => {
    timers.delete(id);
    clearTimeout(id);
  };
  watchTarget(window, 'window');
  watchTarget(document, 'document');
  watchTarget(document.body, 'body');
}

export const leaks = () => ({
  listeners: [...listeners].map(({ label }) => label),
  timers: [...timers.values()],
});
