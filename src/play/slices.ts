/** Lets the app paint and take input. */
export type Pause = () => Promise<void>;

const SLICE_MS = 12;

/** Works through the items without holding the main thread. It gives up once `wanted` says no. */
export async function inSlices<T>(
  items: Iterable<T>,
  work: (item: T) => void,
  pause: Pause,
  wanted: () => boolean,
): Promise<boolean> {
  let since = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - since < SLICE_MS) continue;
    await pause();
    if (!wanted()) return false;
    since = performance.now();
  }
  return true;
}
