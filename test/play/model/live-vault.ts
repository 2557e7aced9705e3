import { launch, memoryVault } from '../memory-vault';

let waiting = 0;

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** Lets other work go on for some turns of the event loop. */
export async function ticks(count) {
  waiting++;
  while (count-- > 0) await turn();
  waiting--;
}

export async function idle() {
  do await turn();
  while (waiting);
}

/**
 * A vault in memory that acts as the app's does: reads and writes take time and follow their file through a rename,
 * and the core hears of every change. `changed` hears first.
 */
export function liveVault(start, die, changed) {
  const memory = memoryVault(start);
  const { files, hooks } = memory;
  const handles = new Map([...files].map(([path, text]) => [path, { path, text }]));
  const isThere = (file) => handles.get(file.path) === file;
  const inDoubt = new Set();
  const uncached = new Set();
  let core;

  function put(file, text) {
    const isNew = !isThere(file);
    handles.set(file.path, file);
    files.set(file.path, (file.text = text));
    changed(file);
    if (isNew) core?.created(file.path);
    else core?.modified(file.path);
    uncached.add(file);
    void ticks(die(8)).then(() => cache(file));
  }

  function cache(file) {
    if (uncached.delete(file) && isThere(file)) core?.indexed(file.path, file.text);
  }

  function remove(file) {
    handles.delete(file.path);
    files.delete(file.path);
    core?.deleted(file.path);
  }

  async function reach(path, use) {
    const file = handles.get(path);
    await ticks(die(2));
    if (!file || !isThere(file)) throw new Error('No such file.');
    return use(file);
  }

  async function write(path, act) {
    await reach(path, async (file) => {
      hooks.before(file.path);
      act(file);
      try {
        hooks.after(file.path);
      } catch (error) {
        // Only its text can tell that this write landed, so the GM leaves it alone until that has been read.
        inDoubt.add(file);
        void ticks(6).then(() => inDoubt.delete(file));
        throw error;
      } finally {
        await ticks(die(2));
      }
    });
  }

  const process = (path, change) =>
    write(path, (file) => {
      put(file, change(file.text));
      core?.reindex(file.path);
    });

  return {
    ...memory,
    read: (path) => reach(path, (file) => file.text),
    process,
    append: (path, more) => write(path, (file) => put(file, file.text + more)),
    moveToTrash: (path) => write(path, remove),
    async create(path, text) {
      await ticks(die(2));
      hooks.before(path);
      if (files.has(path)) throw new Error('File already exists.');
      put({ path }, text);
      hooks.after(path);
    },

    fileAt: (path) => handles.get(path),
    isThere,
    inDoubt,
    put,
    remove,
    rename(file, to) {
      const from = file.path;
      for (const map of [files, handles]) map.set(to, map.get(from)).delete(from);
      file.path = to;
      core.renamed(from, to);
    },
    async launch(systems, stored) {
      core?.close();
      core = undefined;
      return (core = await launch(this, systems, stored));
    },
  };
}
