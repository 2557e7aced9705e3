import { getLinkpath } from 'obsidian-test-mocks/obsidian';
import { debounce } from '../core/debounce.mjs';
import { Events } from '../core/events.mjs';
import { splitMark } from './frontmatter.mjs';
import { noteMetadata } from './note-metadata.mjs';
import { joinPath, nameOf, parentOf } from './paths.mjs';

const keyOf = (path) => nameOf(path).toLowerCase().replace(/\.md$/, '');

/** Files, found by the name that a link would use. */
class ByName extends Map {
  add(path, file) {
    this.set(keyOf(path), (this.get(keyOf(path)) ?? new Set()).add(file));
  }

  drop(path, file) {
    this.get(keyOf(path))?.delete(file);
  }

  named(path) {
    return [...(this.get(keyOf(path)) ?? [])];
  }
}

export function linkpathsOf(cache) {
  const { frontmatterLinks = [], links = [], embeds = [] } = cache ?? {};
  return [...frontmatterLinks, ...links, ...embeds].map(({ link }) => getLinkpath(link));
}

export class MetadataCache extends Events {
  resolvedLinks = {};
  unresolvedLinks = {};
  #caches = new Map();
  #files = new ByName();
  #mentions = new ByName();
  #unread = new Set();
  #unlinked = new Set();
  #cold = true;
  #vault;
  #disk;
  #schedule;

  constructor(vault, disk, delay) {
    super();
    this.#vault = vault;
    this.#disk = disk;
    this.#schedule = debounce(() => this.catchUp(), delay);
    vault.on('create', (file) => this.#arrived(file, true));
    vault.on('modify', (file) => this.#changed(file));
    vault.on('rename', (file, oldPath) => {
      this.#left(file, oldPath);
      this.#arrived(file, false);
    });
    vault.on('delete', (file) => {
      const previous = this.getFileCache(file);
      this.#left(file, file.path);
      this.#store(file, null);
      this.#unread.delete(file);
      if (file.extension === 'md') this.trigger('deleted', file, previous);
    });
  }

  #changed(file) {
    if (file.extension === 'md') this.#unread.add(file);
    this.#schedule();
  }

  #arrived(file, isNew) {
    if (file.children) return;
    this.#files.add(file.path, file);
    this.#relink(file.path);
    if (isNew) this.#changed(file);
    else this.#unlinked.add(file);
  }

  #left(file, path) {
    this.#files.drop(path, file);
    delete this.resolvedLinks[path];
    delete this.unresolvedLinks[path];
    this.#relink(path);
  }

  #relink(path) {
    for (const source of this.mentioning(path)) this.#unlinked.add(source);
    this.#schedule();
  }

  #store(file, cache) {
    for (const linkpath of linkpathsOf(this.#caches.get(file))) this.#mentions.drop(linkpath, file);
    for (const linkpath of linkpathsOf(cache)) this.#mentions.add(linkpath, file);
    if (cache) this.#caches.set(file, cache);
    else this.#caches.delete(file);
  }

  #resolve(file) {
    const resolved = (this.resolvedLinks[file.path] = {});
    const unresolved = (this.unresolvedLinks[file.path] = {});
    for (const linkpath of linkpathsOf(this.#caches.get(file))) {
      const target = this.getFirstLinkpathDest(linkpath, file.path)?.path;
      const counts = target ? resolved : unresolved;
      counts[target ?? linkpath] = (counts[target ?? linkpath] ?? 0) + 1;
    }
  }

  /** Indexes the vault for the first time. A stored cache, as on most starts, is there without any event. */
  warm({ stored }) {
    this.#cold = false;
    this.catchUp(stored ? () => {} : undefined);
  }

  catchUp(announce = (...event) => this.trigger(...event)) {
    if (this.#cold) return;
    this.#schedule.cancel();
    for (const file of this.#unread) {
      const [, text] = splitMark(this.#disk.peek(file.path));
      this.#unread.delete(file);
      this.#store(file, noteMetadata(text));
      this.#unlinked.add(file);
      announce('changed', file, text, this.#caches.get(file));
    }
    for (const file of this.#unlinked) {
      this.#unlinked.delete(file);
      if (!this.#caches.has(file)) continue;
      this.#resolve(file);
      announce('resolve', file);
    }
    announce('resolved');
  }

  get isBehind() {
    return !this.#cold && this.#unread.size + this.#unlinked.size > 0;
  }

  /** The notes with a link that could mean this path. */
  mentioning(path) {
    return this.#mentions.named(path);
  }

  getFileCache(file) {
    return this.#caches.get(file) ?? null;
  }

  getCache(path) {
    return this.getFileCache(this.#vault.getFileByPath(path));
  }

  getFirstLinkpathDest(linkpath, sourcePath) {
    if (!linkpath) return this.#vault.getFileByPath(sourcePath);
    const folder = parentOf(sourcePath);
    const anchored = /^\.{0,2}\//.test(linkpath);
    const wanted = joinPath(linkpath.startsWith('.') && anchored ? folder : '', linkpath).toLowerCase();
    const rank = ({ path }) => {
      const spellings = [path.toLowerCase(), path.toLowerCase().replace(/\.md$/, '')];
      if (spellings.includes(wanted)) return 0;
      if (anchored || !spellings.some((each) => each.endsWith(`/${wanted}`))) return Infinity;
      return path.length + (path.startsWith(`${folder}/`) ? 0 : 1e4);
    };
    const candidates = this.#files.named(linkpath).filter((file) => rank(file) < Infinity);
    return candidates.sort((a, b) => rank(a) - rank(b))[0] ?? null;
  }

  fileToLinktext(file, _sourcePath, omitMdExtension = true) {
    const text = this.#files.named(file.path).length > 1 ? file.path : file.name;
    return omitMdExtension ? text.replace(/\.md$/, '') : text;
  }
}
