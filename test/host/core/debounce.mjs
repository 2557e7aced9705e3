export function debounce(callback, timeout = 0, resetTimer = false) {
  let timer;
  let latest;
  function debounced(...args) {
    latest = args;
    if (resetTimer) debounced.cancel();
    timer ??= setTimeout(debounced.run, timeout);
    return debounced;
  }
  debounced.cancel = () => {
    clearTimeout(timer);
    timer = undefined;
    return debounced;
  };
  debounced.run = () => {
    if (timer === undefined) return undefined;
    debounced.cancel();
    return callback(...latest);
  };
  return debounced;
}
