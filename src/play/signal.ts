export function createSignal<News = void>() {
  const listeners = new Set<(news: News) => void>();
  return {
    /** Returns the way to stop listening. */
    listen: (listener: (news: News) => void): (() => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    notify: (news: News): void => [...listeners].forEach((listener) => listener(news)),
  };
}
