import { Events } from '../core/events.mjs';
import { Adapter, statOf } from './adapter.mjs';
import { isHidden, nameOf, normalizePath, parentOf } from './paths.mjs';

export class TAbstractFile {
  parent = null;

  constructor(vault, path) {
    this.vault = vault;
    this.setPath(path);
  }

  setPath(path) {
    this.path = path;
    this.name = nameOf(path);
  }
}

export class TFile extends TAbstractFile {
  setPath(path) {
    super.setPath(path);
    const dot = this.name.lastIndexOf('.');
    this.basename = dot < 0 ? this.name : this.name.slice(0, dot);
    this.extension = dot < 0 ? '' : this.name.slice(dot + 1).toLowerCase();
  }
}

export class TFolder extends TAbstractFile {
  children = [];

  isRoot() {
    return this.path === '/';
  }
}

export class Vault extends Events {
  configDir = '.obsidian';
  #files = new Map([['/', new TFolder(this, '/')]]);
  #disk;

  constructor(disk, options) {
    super();
    this.#disk = disk;
    this.adapter = new Adapter(disk, options);
    disk.on('created', (path) => this.#created(path));
    disk.on('modified', (path) => this.#modified(path));
    disk.on('removed', (path) => this.#removed(path));
    disk.on('moved', (moves) => this.#moved(moves));
  }

  /** Plugins are already loaded by now: they saw an empty vault, and hear `create` for every file. */
  load() {
    for (const path of [...this.#disk.entries.keys()].sort()) this.#created(path);
  }

  #place(file) {
    this.#files.set(file.path, file);
    file.parent = this.#files.get(parentOf(file.path));
    file.parent.children.push(file);
  }

  #unplace(file) {
    this.#files.delete(file.path);
    file.parent.children.remove(file);
    file.parent = null;
  }

  #created(path) {
    if (isHidden(path) || this.#files.has(path)) return;
    if (!this.#files.has(parentOf(path))) this.#created(parentOf(path));
    const entry = this.#disk.entries.get(path);
    const file = entry.type === 'file' ? new TFile(this, path) : new TFolder(this, path);
    if (file instanceof TFile) file.stat = statOf(entry);
    this.#place(file);
    this.trigger('create', file);
  }

  #modified(path) {
    const file = this.getFileByPath(path);
    if (!file) return;
    file.stat = statOf(this.#disk.entries.get(path));
    this.trigger('modify', file);
  }

  #removed(path) {
    const file = this.#files.get(path);
    if (!file) return;
    this.#unplace(file);
    this.trigger('delete', file);
  }

  #moved(moves) {
    for (const [oldPath, path] of moves) {
      const file = this.#files.get(oldPath);
      if (!file) this.#created(path);
      else if (isHidden(path)) this.#removed(oldPath);
      else {
        this.#unplace(file);
        file.setPath(path);
        this.#place(file);
        this.trigger('rename', file, oldPath);
      }
    }
  }

  static recurseChildren(root, visit) {
    visit(root);
    for (const child of root.children ?? []) Vault.recurseChildren(child, visit);
  }

  getName() {
    return this.adapter.getName();
  }

  getRoot() {
    return this.#files.get('/');
  }

  getAbstractFileByPath(path) {
    return this.#files.get(path) ?? null;
  }

  getFileByPath(path) {
    const file = this.#files.get(path);
    return file instanceof TFile ? file : null;
  }

  getFolderByPath(path) {
    const folder = this.#files.get(path);
    return folder instanceof TFolder ? folder : null;
  }

  getAllLoadedFiles() {
    return [...this.#files.values()];
  }

  getAllFolders(includeRoot = false) {
    return this.getAllLoadedFiles().filter(
      (each) => each instanceof TFolder && (includeRoot || !each.isRoot()),
    );
  }

  getFiles() {
    return this.getAllLoadedFiles().filter((file) => file instanceof TFile);
  }

  getMarkdownFiles() {
    return this.getFiles().filter((file) => file.extension === 'md');
  }

  getResourcePath(file) {
    return this.adapter.getResourcePath(file.path);
  }

  read(file) {
    return this.adapter.read(file.path);
  }

  cachedRead(file) {
    return this.read(file);
  }

  readBinary(file) {
    return this.adapter.readBinary(file.path);
  }

  async create(path, data, options) {
    await this.adapter.create(normalizePath(path), data, options);
    return this.getFileByPath(normalizePath(path));
  }

  createBinary(path, data, options) {
    return this.create(path, data, options);
  }

  async createFolder(path) {
    if (await this.adapter.exists(normalizePath(path))) throw new Error('Folder already exists.');
    await this.adapter.mkdir(normalizePath(path));
    return this.getFolderByPath(normalizePath(path));
  }

  modify(file, data, options) {
    return this.adapter.write(file.path, data, options);
  }

  modifyBinary(file, data, options) {
    return this.modify(file, data, options);
  }

  append(file, data, options) {
    return this.adapter.append(file.path, data, options);
  }

  process(file, change, options) {
    return this.adapter.process(file.path, change, options);
  }

  async copy(file, path) {
    await this.adapter.copy(file.path, normalizePath(path));
    return this.getAbstractFileByPath(normalizePath(path));
  }

  rename(file, path) {
    return this.adapter.rename(file.path, normalizePath(path));
  }

  delete(file) {
    return this.adapter.remove(file.path);
  }

  async trash(file, system) {
    await (system ? this.adapter.trashSystem(file.path) : this.adapter.trashLocal(file.path));
  }
}
