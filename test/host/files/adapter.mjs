import { nameOf, parentOf } from './paths.mjs';

const missing = (path) => new Error(`ENOENT: no such file or directory, open '${path}'`);

export function statOf({ type, content = '', ctime = 0, mtime = 0 }) {
  const size = typeof content === 'string' ? new TextEncoder().encode(content).length : content.byteLength;
  return { type, ctime, mtime, size: size ?? content.size };
}

export class Adapter {
  #disk;
  #options;
  #urls = new WeakMap();

  constructor(disk, options) {
    this.#disk = disk;
    this.#options = options;
  }

  #entry(path) {
    const entry = this.#disk.entries.get(path);
    if (!entry) throw missing(path);
    return entry;
  }

  /** With `strictPaths`, a new path has to suit every platform. */
  #checkPlace(path) {
    if (!this.#options.strictPaths || this.#disk.entries.has(path)) return;
    if (/[*"\\<>:|?]/.test(nameOf(path))) {
      throw new Error('File name cannot contain any of the following characters: * " \\ / < > : | ?');
    }
    if (parentOf(path) !== '/') this.#entry(parentOf(path));
  }

  #save(path, content, options) {
    return this.#disk.write(path, () => {
      this.#checkPlace(path);
      const saved = content();
      this.#disk.putFile(path, saved, options);
      return saved;
    });
  }

  getName() {
    return this.#options.name;
  }

  exists(path, sensitive) {
    const disk = this.#disk;
    return disk.enqueue(() => path === '/' || (sensitive ? disk.entries.has(path) : !!disk.spelling(path)));
  }

  stat(path) {
    return this.#disk.enqueue(() => (this.#disk.entries.has(path) ? statOf(this.#entry(path)) : null));
  }

  list(folder) {
    return this.#disk.enqueue(() => {
      if (folder && folder !== '/') this.#entry(folder);
      const paths = [...this.#disk.entries.keys()].filter((path) => parentOf(path) === (folder || '/'));
      const ofType = (type) => paths.filter((path) => this.#entry(path).type === type);
      return { files: ofType('file'), folders: ofType('folder') };
    });
  }

  read(path) {
    return this.#disk.read(path, async () => {
      const { url } = this.#entry(path).content;
      return url ? (await fetch(url)).text() : this.#disk.peek(path);
    });
  }

  readBinary(path) {
    return this.#disk.read(path, async () => {
      const { content } = this.#entry(path);
      return (content.url ? await fetch(content.url) : new Blob([content])).arrayBuffer();
    });
  }

  getResourcePath(path) {
    const entry = this.#disk.entries.get(path);
    if (!entry || entry.content.url) return new URL(entry?.content.url ?? '/files/', location.href).href;
    const type = path.endsWith('.svg') ? 'image/svg+xml' : '';
    if (!this.#urls.has(entry))
      this.#urls.set(entry, URL.createObjectURL(new Blob([entry.content], { type })));
    return this.#urls.get(entry);
  }

  async create(path, data, options) {
    const fresh = () => {
      if (this.#disk.spelling(path)) throw new Error('File already exists.');
      return data;
    };
    await this.#save(path, fresh, options);
  }

  async write(path, data, options) {
    await this.#save(path, () => data, options);
  }

  writeBinary(path, data, options) {
    return this.write(path, data, options);
  }

  async append(path, data, options) {
    await this.#save(path, () => (this.#disk.peek(path) ?? '') + data, options);
  }

  process(path, change, options) {
    const changed = () => {
      this.#entry(path);
      const text = change(this.#disk.peek(path));
      if (typeof text !== 'string') throw new TypeError('The callback of process must return a string.');
      return text;
    };
    return this.#save(path, changed, options);
  }

  mkdir(path) {
    return this.#disk.write(path, () => {
      if (!this.#disk.spelling(path)) this.#disk.put(path, { type: 'folder' });
    });
  }

  remove(path) {
    return this.#disk.write(path, () => {
      this.#entry(path);
      this.#disk.remove(path);
    });
  }

  async rmdir(path, recursive) {
    if (!recursive && this.#disk.within(path).length > 1) throw new Error(`ENOTEMPTY: rmdir '${path}'`);
    await this.remove(path);
  }

  async trashSystem(path) {
    await this.remove(path);
    return true;
  }

  trashLocal(path) {
    return this.#disk.write(path, () => {
      for (const each of this.#disk.within(path)) {
        this.#disk.put(`.trash/${nameOf(path)}${each.slice(path.length)}`, this.#entry(each));
      }
      this.#disk.remove(path);
    });
  }

  rename(path, newPath) {
    return this.#disk.write(path, () => {
      this.#entry(path);
      if ((this.#disk.spelling(newPath) ?? path) !== path)
        throw new Error('Destination file already exists!');
      this.#checkPlace(newPath);
      if (newPath !== path) this.#disk.move(path, newPath);
    });
  }

  async copy(path, newPath) {
    await this.create(newPath, this.#entry(path).content);
  }
}
