// The one index of characters, pacts and the other kinds of note, kept from the metadata cache.
import { dequal } from 'dequal/lite';
import { readFrontmatter } from '../notes/frontmatter';
import { isOfKind, readSheet, type Problem } from '../notes/read-sheet';
import { linksIn, looksLike } from '../notes/salvage';
import type { Kind, SheetOf } from '../rules/properties';
import type { Ref } from '../rules/ref';
import { messageOf } from './failure';
import { createGroups } from './groups';
import type { Doubt, Places } from './places';
import type { Shelf } from './read-notes';
import { nameKey } from './renames';
import { createSignal } from './signal';
import { inSlices, type Pause } from './slices';

export interface Listed<K extends Kind = Kind> {
  path: string;
  sheet: SheetOf<K>;
  problems: Problem[];
  /** Why its frontmatter can't be read at all. */
  broken?: string;
  doubts?: Doubt[];
}

interface Damage {
  reason: string;
  /** The notes that its unreadable properties link to. */
  mentions: Ref[];
}

interface Sources extends Shelf {
  kinds: Kind[];
  places: Places;
  pause: Pause;
  isIgnored: (path: string) => boolean;
}

/** Listens for the index being rebuilt, beside a note's path and a kind's id. */
export const EVERYTHING = '/';
/** Heard when any note's YAML breaks or is mended. */
export const BROKEN = ':broken';
/** Heard when tags that were asked for change. */
export const TAGS = ':tags';

export function createCatalogue({ vault, context, kinds, places, pause, isIgnored }: Sources) {
  const listed = new Map(kinds.map((kind) => [kind, new Map<string, Listed>()]));
  /** Notes that were asked for as a kind that they aren't listed as. */
  const glanced = new Map<string, Map<Kind, Listed>>();
  /** The notes whose links use a name, since they change meaning when a note of that name comes or goes. */
  const linkers = createGroups<string>();
  const broken = new Map<string, Damage>();
  const tags = new Map<string, string[]>();
  const listeners = createGroups<() => void>();
  const updates = createSignal<{ kind: Kind; path: string; now?: Listed }>();
  let generation = 0;
  let ready = false;
  let stopped = false;

  const announce = (topic: string) => listeners.of(topic).forEach((listener) => listener());

  /** `linkpaths` gains the links that are met. */
  function read(kind: Kind, path: string, linkpaths?: string[]): Listed {
    const doubts = new Map<string, Doubt>();
    const resolve = (linkpath: string) => {
      const { ref, doubt } = places.follow(linkpath, path, 'properties');
      linkpaths?.push(linkpath);
      linkers.add(nameKey(linkpath), path);
      if (doubt?.meant) linkers.add(nameKey(doubt.meant), path);
      if (doubt) doubts.set(linkpath, doubt);
      return ref;
    };
    const note = { path, ...readSheet(kind, vault.frontmatter(path) ?? {}, { ...context(path), resolve }) };
    return {
      ...note,
      broken: broken.get(path)?.reason,
      doubts: doubts.size ? [...doubts.values()] : undefined,
    };
  }

  function list(kind: Kind, path: string, now: Listed | undefined): void {
    const notes = listed.get(kind);
    if (dequal(notes?.get(path), now)) return;
    if (now) notes?.set(path, now);
    else notes?.delete(path);
    updates.notify({ kind, path, now });
    if (!ready) return;
    announce(path);
    announce(kind.id);
  }

  const isListed = (kind: Kind, path: string) => listed.get(kind)?.has(path) ?? false;

  function glanceAgain(path: string): void {
    const stale = [...(glanced.get(path) ?? [])].some(([kind, was]) => !dequal(was, read(kind, path)));
    if (stale && glanced.delete(path)) announce(path);
  }

  function relist(path: string, isOf: (kind: Kind) => boolean, damage?: Damage): void {
    const mendedOrBroke = !dequal(broken.get(path), damage);
    if (damage) broken.set(path, damage);
    else broken.delete(path);
    const linkpaths: string[] = [];
    const readAll = () => kinds.map((kind) => (isOf(kind) ? read(kind, path, linkpaths) : undefined));
    const first = readAll();
    // A link that Obsidian has just rewritten may turn out to mean someone else.
    const notes = vault.frontmatter(path) && places.readProperties(path, linkpaths) ? readAll() : first;
    kinds.forEach((kind, i) => list(kind, path, notes[i]));
    glanceAgain(path);
    if (mendedOrBroke) announce(BROKEN);
  }

  /** The cache gives no frontmatter for bad YAML, so only the file can say whether that is why. */
  async function explain(path: string): Promise<void> {
    const text = await vault.read(path).catch(() => '');
    if (vault.frontmatter(path) || !vault.exists(path) || isIgnored(path)) return;
    try {
      // The cache is merely late if the file has properties.
      if (Object.keys(readFrontmatter(text)).length) return;
    } catch (error) {
      const { names } = context(path);
      const mentions = linksIn(text).map((linkpath) => places.resolve(linkpath, path));
      const isOf = (kind: Kind) => isListed(kind, path) || looksLike(kind, text, names);
      return relist(path, isOf, { reason: messageOf(error), mentions });
    }
    relist(path, () => false);
  }

  function update(path: string): void {
    const wanted = vault.exists(path) && !isIgnored(path);
    const data = wanted ? vault.frontmatter(path) : undefined;
    if (wanted && !data && (vault.hasUnreadBlock(path) || kinds.some((kind) => isListed(kind, path)))) {
      glanceAgain(path);
      return void explain(path);
    }
    const names = data && context(path).names;
    relist(path, (kind) => Boolean(names && isOfKind(kind, data, names)));
  }

  /** Reads the whole vault, a slice at a time. A later call takes over from an earlier one. */
  async function build(): Promise<void> {
    const mine = ++generation;
    const wanted = () => mine === generation && !stopped;
    const paths = vault.notesIn('');
    ready = false;
    // Campaigns come first, since they decide what links mean.
    if (!(await inSlices(paths, (path) => places.seen(path), pause, wanted))) return;
    if (!(await inSlices(paths, update, pause, wanted))) return;
    ready = true;
    announce(EVERYTHING);
  }

  /** Links of this name may now mean another file. */
  function relink(path: string): void {
    void inSlices(linkers.of(nameKey(path)), update, pause, () => !stopped);
    announce(nameTopic(path));
  }

  const readTags = (path: string) => vault.tags(path).map((tag) => tag.toLowerCase());

  function cameOrWent(path: string, campaignsChanged: boolean): void {
    glanced.delete(path);
    tags.delete(path);
    update(path);
    relink(path);
    announce(path);
    if (campaignsChanged) void build();
  }

  return {
    build,
    isReady: () => ready,
    stop: () => void (stopped = true),
    /** For indexes derived from this one: hears of each note that is listed, changed or unlisted. */
    onUpdate: updates.listen,

    /** A topic is a note's path, a kind's id, a `nameTopic` or one of the constants above. */
    on(topic: string, listener: () => void): () => void {
      listeners.add(topic, listener);
      return () => listeners.remove(topic, listener);
    },

    isListed,
    /** Every note whose YAML is known to be broken, of whatever kind. */
    broken: (): ReadonlyMap<string, Damage> => broken,

    /** In lower case, each with its `#`. */
    tags(path: string): string[] {
      if (!tags.has(path)) tags.set(path, readTags(path));
      return tags.get(path) ?? [];
    },

    /** Any note, read as this kind. The same object comes back until the note changes. */
    note<K extends Kind>(kind: K, path: string): Listed<K> | undefined {
      if (!vault.exists(path)) return undefined;
      const known = listed.get(kind)?.get(path) ?? glanced.get(path)?.get(kind);
      if (known) return known;
      const found = read(kind, path);
      glanced.set(path, (glanced.get(path) ?? new Map<Kind, Listed>()).set(kind, found));
      return found;
    },

    /** The notes of a kind in the campaign of the note at `near`, or in the whole vault. */
    all<K extends Kind>(kind: K, near?: string): Listed<K>[] {
      const notes = [...(listed.get(kind)?.values() ?? [])];
      if (near === undefined) return notes;
      const campaign = places.campaignOf(near);
      return notes.filter(({ path }) => places.campaignOf(path) === campaign);
    },

    changed(path: string): void {
      update(path);
      if (tags.has(path) && !dequal(tags.get(path), readTags(path)) && tags.delete(path)) announce(TAGS);
      if (places.seen(path)) void build();
    },
    /** A file that is no note, such as a portrait, came or went. */
    attached: relink,
    /** A note was renamed to or from this path, and `places` knows of it. */
    moved: (path: string) => cameOrWent(path, false),
    created: (path: string) => cameOrWent(path, places.seen(path)),
    deleted: (path: string) => cameOrWent(path, places.removed(path)),
  };
}

/** Heard when a note of this name comes or goes, so that a link to it may mean another note. */
export const nameTopic = (pathOrLink: string): string => `/${nameKey(pathOrLink)}`;

export type Catalogue = ReturnType<typeof createCatalogue>;
