// The one index of characters, pacts and the other kinds of note, kept from the metadata cache.
import { dequal } from 'dequal/lite';
import { readFrontmatter } from '../notes/frontmatter';
import { isOfKind, readSheet, type Problem } from '../notes/read-sheet';
import type { Kind, SheetOf } from '../rules/properties';
import { messageOf } from './failure';
import { createGroups } from './groups';
import { nameKey, type Places } from './places';
import type { Shelf } from './read-notes';
import { createSignal } from './signal';
import { inSlices, type Pause } from './slices';

export interface Listed<K extends Kind = Kind> {
  path: string;
  sheet: SheetOf<K>;
  problems: Problem[];
  /** Why its frontmatter can't be read at all. */
  broken?: string;
}

interface Sources extends Shelf {
  kinds: Kind[];
  places: Places;
  pause: Pause;
  isIgnored: (path: string) => boolean;
}

/** Listens for the index being rebuilt, beside a note's path and a kind's id. */
export const EVERYTHING = '/';

export function createCatalogue({ vault, context, kinds, places, pause, isIgnored }: Sources) {
  const listed = new Map(kinds.map((kind) => [kind, new Map<string, Listed>()]));
  /** Notes that were asked for as a kind that they aren't listed as. */
  const glanced = new Map<string, Map<Kind, Listed>>();
  /** The notes whose links use a name, since they change meaning when a note of that name comes or goes. */
  const linkers = createGroups<string>();
  const listeners = createGroups<() => void>();
  const updates = createSignal<{ kind: Kind; path: string; now?: Listed }>();
  let generation = 0;
  let ready = false;

  const announce = (topic: string) => listeners.of(topic).forEach((listener) => listener());

  function read(kind: Kind, path: string): Listed {
    const links = context(path);
    const resolve = (linkpath: string) => {
      const ref = links.resolve(linkpath);
      linkers.add(nameKey(linkpath), path);
      linkers.add(nameKey(ref), path);
      return ref;
    };
    return { path, ...readSheet(kind, vault.frontmatter(path) ?? {}, { ...links, resolve }) };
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

  /** The cache gives no frontmatter for bad YAML, so only the file can say whether that is why. */
  async function explain(path: string): Promise<void> {
    const text = await vault.read(path).catch(() => '');
    if (vault.frontmatter(path) || !vault.exists(path)) return;
    let broken: string | undefined;
    try {
      // The cache is merely late if the file has properties.
      if (Object.keys(readFrontmatter(text)).length) return;
    } catch (error) {
      broken = messageOf(error);
    }
    for (const [kind, notes] of listed) {
      if (notes.has(path)) list(kind, path, broken ? { ...read(kind, path), broken } : undefined);
    }
  }

  function update(path: string): void {
    const stale = [...(glanced.get(path) ?? [])].some(([kind, was]) => !dequal(was, read(kind, path)));
    if (stale && glanced.delete(path)) announce(path);

    const wanted = vault.exists(path) && !isIgnored(path);
    const data = wanted ? vault.frontmatter(path) : undefined;
    if (wanted && !data && kinds.some((kind) => listed.get(kind)?.has(path))) return void explain(path);
    const names = data && context(path).names;
    for (const kind of kinds)
      list(kind, path, names && isOfKind(kind, data, names) ? read(kind, path) : undefined);
  }

  /** Reads the whole vault, a slice at a time. A later call takes over from an earlier one. */
  async function build(): Promise<void> {
    const mine = ++generation;
    const wanted = () => mine === generation;
    const paths = vault.notesIn('');
    ready = false;
    // Campaigns come first, since they decide what links mean.
    if (!(await inSlices(paths, (path) => places.seen(path), pause, wanted))) return;
    if (!(await inSlices(paths, update, pause, wanted))) return;
    ready = true;
    announce(EVERYTHING);
  }

  function cameOrWent(path: string, campaignsChanged: boolean): void {
    glanced.delete(path);
    update(path);
    for (const linker of linkers.of(nameKey(path))) update(linker);
    announce(path);
    announce(nameTopic(path));
    if (campaignsChanged) void build();
  }

  return {
    build,
    isReady: () => ready,
    stop: () => void generation++,
    /** For indexes derived from this one: hears of each note that is listed, changed or unlisted. */
    onUpdate: updates.listen,

    /** A topic is a note's path, a kind's id, a `nameTopic` or `EVERYTHING`. */
    on(topic: string, listener: () => void): () => void {
      listeners.add(topic, listener);
      return () => listeners.remove(topic, listener);
    },

    isListed: (kind: Kind, path: string) => listed.get(kind)?.has(path) ?? false,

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
      if (places.seen(path)) void build();
    },
    created: (path: string) => cameOrWent(path, places.seen(path)),
    deleted: (path: string) => cameOrWent(path, places.removed(path)),
  };
}

/** Heard when a note of this name comes or goes, so that a link to it may mean another note. */
export const nameTopic = (pathOrLink: string): string => `/${nameKey(pathOrLink)}`;

export type Catalogue = ReturnType<typeof createCatalogue>;
