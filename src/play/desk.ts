// Joins the parts of play, and tells each of them what happens in the vault.
import { dequal } from 'dequal/lite';
import type { NoteContext } from '../notes/context';
import { homebrewNote } from '../games/intrigue/homebrew/read';
import { rulebook } from '../games/intrigue/rules/rulebook';
import type { NoteSchema } from '../engine/note-schema';
import { linkable } from '../engine/ref';
import type { System } from '../engine/system';
import { createNoteIndex } from './index/note-index';
import { editSystem } from './scene/edit';
import { createEdits } from './scene/edits';
import { blaming } from './failure';
import { createHomebrew } from '../games/intrigue/homebrew/campaign-rules';
import { findOldLinks } from './index/old-links';
import { createLinkResolver, type StoredLinks } from './index/link-resolver';
import { createQueue } from './queue';
import { createRelations } from '../games/intrigue/relations/relations';
import { createScenes } from './scene/scenes';
import { readSettings, type Settings } from './settings';
import { createSignal } from './signal';
import { createBacklog, type Pause } from './background';
import { folderOf, freePath, isUnder, pathIn, type Vault } from './vault';

/** The plugin's own data. */
export interface Stored extends StoredLinks {
  settings?: object;
}

interface Sources {
  vault: Vault;
  systems: System[];
  /** Kinds of note that no system plays with, such as a prepared scene. */
  otherKinds: NoteSchema[];
  stored: Stored;
  store: (stored: Stored) => void;
  pause: Pause;
}

const tidyPath = (path: string) => path.trim().replace(/^\/+|\/+$/g, '');

export function createDesk({ vault, systems, otherKinds, stored, store, pause }: Sources) {
  const kinds = [...new Set([...systems.flatMap((system) => system.kinds), ...otherKinds, homebrewNote])];
  const resolver = createLinkResolver(vault, stored);
  const settingsChanged = createSignal();
  const queue = createQueue();
  let settings = readSettings(stored.settings);
  let templateFolders: string[] = [];
  let reading = readingRules();

  /** What the index depends on, worked out once for each change of the settings. */
  function readingRules() {
    const ignored = [settings.journalFolder, ...templateFolders, ...settings.ignored.split('\n')];
    return {
      names: { bonds: settings.bondsProperty, leverage: settings.leverageProperty },
      ignored: ignored.map((path) => tidyPath(path).toLowerCase().replace(/\.md$/, '')).filter(Boolean),
    };
  }

  function isIgnored(path: string): boolean {
    const folded = path.toLowerCase();
    return reading.ignored.some((ignored) => isUnder(folded, ignored) || folded === `${ignored}.md`);
  }

  const context = (source: string): NoteContext => ({
    names: reading.names,
    resolve: (linkpath) => resolver.resolve(linkpath, source),
    heldTo: (linkpath) => resolver.heldTo(linkpath, source),
    linkText: (ref) => resolver.linkText(ref, source),
  });

  /** A folder within the campaign of the note at `near`. */
  function folderNear(near: string, name: string): string {
    const folder = pathIn(resolver.campaignOf(near), tidyPath(name));
    if (vault.notesIn(folder).length) return folder;
    // Most disks can't hold `Scenes` beside the GM's own `scenes`.
    const within = vault.notesIn('').find((path) => isUnder(path.toLowerCase(), folder.toLowerCase()));
    return within?.slice(0, folder.length) ?? folder;
  }
  const homeFor = (kind: NoteSchema, near: string, cast: string[] = []) =>
    folderNear(resolver.homeOf(near, cast), kind.made?.folder ?? settings.characterFolder);

  const office = { vault, context, homeFor, queue };
  const noteIndex = createNoteIndex({ vault, context, kinds, resolver, pause, isIgnored });
  const scenes = createScenes({
    office,
    systems,
    editing: editSystem(kinds),
    pause,
    journalFolder: () => settings.journalFolder,
  });
  const keep = () => store({ settings, ...resolver.stored() });

  // Moving a folder renames thousands of notes in one task, so all that can wait does.
  let isOpen = true;
  const wanted = () => isOpen;
  const chores = createBacklog<() => unknown>((chore) => chore(), pause, wanted);
  const moves = createBacklog(noteIndex.moved, pause, wanted);
  const relinks = createBacklog(noteIndex.attached, pause, wanted);
  let search: Promise<void> | undefined;

  function checkLinks(): Promise<void> | undefined {
    if (resolver.isChecked()) return search;
    return (search ??= findOldLinks(vault, resolver, pause, wanted).finally(() => {
      search = undefined;
      chores.add(keep);
    }));
  }

  resolver.onLinkChange((linkpath) => {
    relinks.add(linkpath);
    chores.add(keep);
  });

  const homebrew = createHomebrew({ vault, resolver, noteIndex, settings: () => settings });
  /** Intrigue's rules as they stand for the note at `near`. */
  const rules = (near: string) => homebrew.near(near).rules;

  function useSettings(next: Settings): void {
    const before = reading;
    settings = next;
    reading = readingRules();
    if (!dequal(before, reading)) void noteIndex.build();
    homebrew.forget();
    settingsChanged.notify();
  }

  function reindex(path: string): void {
    noteIndex.changed(path);
    if (noteIndex.isListed(homebrewNote, path)) homebrew.forget();
  }

  function changeSettings(change: Partial<Settings>): void {
    useSettings({ ...settings, ...change });
    keep();
  }

  return {
    vault,
    kinds,
    resolver,
    noteIndex,
    relations: createRelations(noteIndex, resolver),
    scenes,
    edits: createEdits(office, scenes),
    pause,
    context,
    isIgnored,
    folderNear,
    homeFor,
    homebrew,
    rules,
    rulebook: (near: string) => rulebook(rules(near)),
    settings: () => settings,
    onSettings: settingsChanged.listen,
    changeSettings,
    reloadSettings: (now: Stored) => useSettings(readSettings(now.settings)),

    /** Makes a note without overwriting one of the same name. Resolves to its path. */
    createNote: (folder: string, name: string, text: (context: NoteContext) => string) =>
      queue(async () => {
        const path = freePath(vault, folder, linkable(name));
        await vault.create(path, text(context(path))).catch(blaming(path));
        return path;
      }),

    /** Changes a note's text in its turn, after any unsaved typing. */
    rewrite: (path: string, change: (text: string) => string) =>
      queue(async () => {
        await vault.saveEditors([path]);
        await vault.process(path, change).catch(blaming(path));
      }),

    /** Call once the vault can be read. It writes no note. */
    async open(templates: string[]): Promise<void> {
      templateFolders = templates;
      reading = readingRules();
      const strays = resolver
        .renames()
        .flatMap(([from, to]) => (isUnder(from, settings.journalFolder) ? to : []));
      await Promise.all([scenes.load(strays), noteIndex.build().then(checkLinks)]);
    },

    close(): void {
      isOpen = false;
      noteIndex.stop();
    },

    /** Resolves once the index and every link have caught up with the renames so far. */
    async settled(): Promise<void> {
      await chores.done();
      await Promise.all([moves.done(), search]);
      await Promise.all([relinks.done(), chores.done()]);
    },

    reindex,

    /** The cache has caught up with a note. */
    indexed(path: string, text?: string): void {
      reindex(path);
      if (text !== undefined && !scenes.isJournal(path)) resolver.readText(path, text);
      for (const running of scenes.all()) void running.refresh([path]);
    },

    modified: (path: string) => void scenes.touched(path),

    created(path: string): void {
      resolver.created(path);
      noteIndex.created(path);
      scenes.created(path);
      void scenes.touched(path);
    },

    deleted(path: string): void {
      noteIndex.deleted(path);
      scenes.deleted(path);
    },

    renamed(from: string, to: string): void {
      const folder = folderOf(to);
      if (resolver.renamed(from, to)) chores.add(noteIndex.build);
      scenes.moved(from, to);
      chores.add(checkLinks);
      chores.add(keep);
      moves.add(from);
      moves.add(to);
      // That folder is left out of every table, so it must never become one that holds the GM's notes.
      const allMoved =
        folder &&
        scenes.isJournal(to) &&
        !vault.notesIn(settings.journalFolder).length &&
        vault.notesIn(folder).every(scenes.isJournal);
      if (allMoved) changeSettings({ journalFolder: folder });
    },
  };
}

export type Desk = ReturnType<typeof createDesk>;
