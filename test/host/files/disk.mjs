import { Events } from '../core/events.mjs';
import { parentOf } from './paths.mjs';

const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/**
 * The files themselves, with one queue for every read and write. An entry is `{ type, content, ctime, mtime }`.
 * Its content is text, an `ArrayBuffer`, or the `{ url, size }` of an attachment that the server holds.
 */
export class Disk extends Events {
  entries = new Map();
  reads = [];
  writes = [];
  faults = [];
  #spellings = new Map();
  #edits = [];
  #queue = Promise.resolve();
  #storage;

  constructor(files, storage) {
    super();
    this.#storage = storage;
    for (const [path, content, mtime] of files) {
      this.put(path, content === null ? { type: 'folder' } : { type: 'file', content, ctime: mtime, mtime });
    }
    for (const [path, entry] of storage.edits) this.#set(path, entry);
    this.#edits = [];
  }

  /** The text at once, unrecorded: for the app's own use. */
  peek(path) {
    const content = this.entries.get(path)?.content;
    return content instanceof ArrayBuffer
      ? new TextDecoder('utf-8', { ignoreBOM: true }).decode(content)
      : content;
  }

  /** The path as the disk spells it, which ignores case as on Windows and macOS. */
  spelling(path) {
    return this.entries.has(path) ? path : this.#spellings.get(path.toLowerCase());
  }

  within(path) {
    if (this.entries.get(path)?.type === 'file') return [path];
    return [...this.entries.keys()].filter((each) => each === path || each.startsWith(`${path}/`)).sort();
  }

  #set(path, entry) {
    if (entry) {
      this.entries.set(path, entry);
      this.#spellings.set(path.toLowerCase(), path);
    } else {
      this.entries.delete(path);
      this.#spellings.delete(path.toLowerCase());
    }
    this.#edits.push([path, entry]);
  }

  #makeParent(path) {
    const parent = parentOf(path);
    if (parent !== '/' && !this.entries.has(parent)) this.put(parent, { type: 'folder' });
  }

  put(path, entry) {
    this.#makeParent(path);
    const existed = this.entries.has(path);
    this.#set(path, entry);
    this.trigger(existed ? 'modified' : 'created', path);
  }

  putFile(path, content, options) {
    const now = Date.now();
    this.put(path, {
      type: 'file',
      content,
      ctime: this.entries.get(path)?.ctime ?? now,
      mtime: now,
      ...options,
    });
  }

  remove(path) {
    for (const each of this.within(path).reverse()) {
      this.#set(each, null);
      this.trigger('removed', each);
    }
  }

  move(from, to) {
    this.#makeParent(to);
    const moves = this.within(from).map((path) => [path, to + path.slice(from.length)]);
    for (const [oldPath, path] of moves) {
      const entry = this.entries.get(oldPath);
      this.#set(oldPath, null);
      this.#set(path, entry);
    }
    this.trigger('moved', moves);
  }

  /** Runs a job alone, in a later task, and resolves once its edits would survive a restart. */
  enqueue(job) {
    const done = this.#queue.then(nextTask).then(async () => {
      try {
        return await job();
      } finally {
        if (this.#edits.length) await this.#storage.save(this.#edits.splice(0));
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  read(path, job) {
    this.reads.push(path);
    return this.enqueue(job);
  }

  write(path, job) {
    return this.enqueue(() => {
      const when = this.#faultAt(path);
      const failure = new Error(`EIO: i/o error, write '${path}'`);
      if (when === 'before') throw failure;
      const result = job();
      this.writes.push(path);
      if (when === 'after') throw failure;
      return result;
    });
  }

  #faultAt(path) {
    if (this.faults.some((fault) => fault.crash && fault.struck)) return 'before';
    for (const fault of this.faults) {
      if (!path.includes(fault.path) || fault.skip-- > 0 || fault.times-- <= 0) continue;
      fault.struck = true;
      return fault.when;
    }
    return undefined;
  }

  /** Resolves once nothing is queued, not even by those who were waiting for the last job. */
  async idle() {
    for (let seen; seen !== this.#queue; await nextTask()) {
      seen = this.#queue;
      await seen;
    }
  }
}
