/** Lets the app paint and take input. */
export type Pause = () => Promise<void>;

const BURST_MS = 12;

/** Works through the items without holding the main thread. It gives up once `wanted` says no. */
export async function inBackground<T>(
  items: Iterable<T>,
  work: (item: T) => void,
  pause: Pause,
  wanted: () => boolean,
): Promise<boolean> {
  let since = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - since < BURST_MS) continue;
    await pause();
    if (!wanted()) return false;
    since = performance.now();
  }
  return true;
}

/** Short enough that a slice and the step that ends it fit in a frame. */
const SLICE_MS = 5;

/** Runs work that yields wherever it can wait. It gives up, with `undefined`, once `wanted` says no. */
export async function inSlices<Found>(
  work: Iterator<void, Found>,
  pause: Pause,
  wanted: () => boolean = () => true,
): Promise<Found | undefined> {
  for (let since = performance.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await pause();
    if (!wanted()) return undefined;
    since = performance.now();
  }
}

/** Work that may arrive by the thousand in one task, and is done afterwards, once for each item. */
export function createBacklog<T>(work: (item: T) => void, pause: Pause, wanted: () => boolean) {
  const waiting = new Set<T>();
  let running: Promise<void> | undefined;

  async function run(): Promise<void> {
    await pause();
    try {
      while (waiting.size && wanted()) {
        await inBackground(waiting, (item) => waiting.delete(item) && work(item), pause, wanted);
      }
    } finally {
      running = undefined;
    }
  }

  return {
    add(item: T): void {
      waiting.add(item);
      running ??= run();
    },
    done: async () => running,
  };
}
