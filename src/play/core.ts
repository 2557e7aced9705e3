// Joins the parts of play, and tells each of them what happens in the vault.
import { dequal } from 'dequal/lite';
import type { NoteContext } from '../notes/context';
import type { NoteSchema } from '../engine/note-schema';
import { linkable } from '../engine/ref';
import type { System } from '../engine/system';
import { createArrangements, type Arrangements } from './arrangements';
import { createNoteIndex, type NoteIndex } from './index/note-index';
import { editSystem } from './scene/edit';
import { createEdits, type Edits } from './scene/edits';
import { blaming } from './failure';
import { findOldLinks } from './index/old-links';
import { createLinkResolver, type LinkResolver, type StoredLinks } from './index/link-resolver';
import { createQueue } from './queue';
import type { NoteChange } from './save/facts';
import { rememberTexts } from './save/last-read';
import type { Entered } from './record/due-lines';
import { linesOf } from './record/promise-record';
import { createRecord, RECORD_KINDS } from './record/record';
import { startSession } from './record/start-session';
import { createScenes, type Scenes } from './scene/scenes';
import { readSettings, type Settings, type SettingValues } from './settings';
import { createSignal } from './signal';
import { createBacklog, type Pause } from './background';
import { folderOf, freePath, isUnder, numbered, pathIn, trimSlashes, type Vault } from './vault';
import { repairLink } from './index/repair-link';
import type {
  NoteMaker,
  NoteRepairs,
  ServiceFactory,
  ServiceSources,
  Sessions,
  VaultEvents,
} from './services';

/** The plugin's own data. */
export interface Stored extends StoredLinks {
  settings?: object;
  arrangements?: object;
}

interface Sources {
  vault: Vault;
  systems: System[];
  /** Kinds of note that no system plays with, such as a prepared scene. */
  otherKinds: NoteSchema[];
  /** Made at once, so that they hear of every note that is indexed. */
  services: ServiceFactory[];
  /** The games' settings, as they are until the GM changes them. */
  defaults: SettingValues;
  /** For each property that the GM may rename, the setting that holds its name. */
  renamable: Record<string, string>;
  stored: Stored;
  store: (stored: Stored) => void;
  pause: Pause;
}

const tidyPath = (path: string) => trimSlashes(path.trim());

/** Everything, for `src/obsidian` alone. Components get the parts that `ui/host.ts` lists. */
export interface Core extends ServiceSources, NoteMaker, NoteRepairs, Sessions, VaultEvents {
  vault: Vault;
  noteIndex: NoteIndex;
  resolver: LinkResolver;
  scenes: Scenes;
  edits: Edits;
  arrangements: Arrangements;
  pause: Pause;
  isIgnored: (path: string) => boolean;
  changeSettings: (change: SettingValues) => void;
  reloadSettings: (stored: Stored) => void;
}

export function createCore({
  vault,
  systems,
  otherKinds,
  services,
  defaults,
  renamable,
  stored,
  store,
  pause,
}: Sources): Core {
  const kinds = [...new Set([...systems.flatMap((system) => system.kinds), ...otherKinds, ...RECORD_KINDS])];
  const resolver = createLinkResolver(vault, stored);
  const settingsChanged = createSignal();
  const reindexed = createSignal<string>();
  const queue = createQueue();
  let settings = readSettings(stored.settings, defaults);
  let templateFolders: string[] = [];
  let reading = readingRules();

  /** What the index depends on, worked out once for each change of the settings. */
  function readingRules() {
    const ignored = [settings.journalFolder, ...templateFolders, ...settings.ignored.split('\n')];
    return {
      names: Object.fromEntries(
        Object.entries(renamable).map(([property, key]) => [property, String(settings[key])]),
      ),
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

  function folderNear(near: string, name: string): string {
    const folder = pathIn(resolver.campaignOf(near), tidyPath(name));
    if (vault.notesIn(folder).length) return folder;
    // Most disks can't hold `Scenes` beside the GM's own `scenes`.
    const within = vault.notesIn('').find((path) => isUnder(path.toLowerCase(), folder.toLowerCase()));
    return within?.slice(0, folder.length) ?? folder;
  }
  const homeFor = (kind: NoteSchema, near: string, cast: string[] = []) =>
    folderNear(resolver.homeOf(near, cast), kind.made?.folder ?? settings.characterFolder);

  const texts = rememberTexts(vault, (path) => !isUnder(path, settings.journalFolder), resolver.readAhead);
  const { holdLinks, releaseLinks } = resolver;
  const access = {
    vault: texts.vault,
    lastRead: texts.lastRead,
    context,
    homeFor,
    sessionFor: (log: string, cast: string[]) => record.current(resolver.homeOf(log, cast))?.path,
    overtaken: (lines: Entered[]): Promise<string[]> => record.overtaken(lines),
    queue,
    holdLinks,
    releaseLinks,
  };
  const noteIndex = createNoteIndex({ vault, context, kinds, resolver, pause, isIgnored });
  const promised = (): NoteChange[] => scenes.all().flatMap(({ history }) => linesOf(history().intent));
  const record = createRecord({ vault, kinds, noteIndex, resolver, queue, isIgnored, promised });
  const scenes = createScenes({
    access,
    systems,
    editing: editSystem(kinds),
    pause,
    journalFolder: () => settings.journalFolder,
  });
  const keep = (): void => store({ settings, ...resolver.stored(), arrangements: arrangements.stored() });
  const arrangements = createArrangements(stored.arrangements, (path) => vault.exists(path), keep);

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

  const made = new Map<ServiceFactory, unknown>();
  const shared: ServiceSources = {
    notes: {
      exists: (path) => vault.exists(path),
      notesIn: (folder) => vault.notesIn(folder),
      resolve: (linkpath, source) => vault.resolve(linkpath, source),
      frontmatter: (path) => vault.frontmatter(path),
    },
    noteIndex,
    resolver,
    context,
    settings: () => settings,
    onSettings: settingsChanged.listen,
    onReindex: reindexed.listen,
    service<Service>(create: ServiceFactory<Service>) {
      if (!made.has(create)) made.set(create, create(shared));
      return made.get(create) as Service;
    },
  };
  services.forEach(shared.service);

  const rewrite: NoteRepairs['rewrite'] = (path, change) =>
    queue(async () => {
      await vault.saveEditors([path]);
      await vault.process(path, change).catch(blaming(path));
    });

  function useSettings(next: Settings): void {
    const before = reading;
    settings = next;
    reading = readingRules();
    if (!dequal(before, reading)) void noteIndex.build();
    settingsChanged.notify();
  }

  function reindex(path: string): void {
    noteIndex.changed(path);
    record.touched(path, false);
    reindexed.notify(path);
  }

  function changeSettings(change: SettingValues): void {
    useSettings({ ...settings, ...change });
    keep();
  }

  const core: Core = {
    ...shared,
    record,
    startSession: (path) => startSession(core, path),
    vault,
    resolver,
    noteIndex,
    scenes,
    edits: createEdits(access, scenes),
    pause,
    isIgnored,
    folderNear,
    homeFor,
    changeSettings,
    arrangements,

    reloadSettings(now: Stored): void {
      arrangements.load(now.arrangements);
      useSettings(readSettings(now.settings, defaults));
    },

    createFile: (folder, name, extension, text) =>
      queue(async () => {
        const path = numbered(folder, name, extension, (taken) => Boolean(vault.resolve(taken, '')));
        await vault.create(path, text(context(path))).catch(blaming(path));
        return path;
      }),

    createNote: (folder: string, name: string, text: (context: NoteContext) => string) =>
      queue(async () => {
        const path = freePath(vault, folder, linkable(name));
        await vault.create(path, text(context(path))).catch(blaming(path));
        return path;
      }),

    rewrite,
    repairLink: (path, linkpath, to) =>
      repairLink({ kinds, context, noteIndex, resolver, rewrite }, path, linkpath, to),
    releaseLink: resolver.release,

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

    async settled(): Promise<void> {
      await chores.done();
      await Promise.all([moves.done(), search]);
      await Promise.all([relinks.done(), chores.done()]);
    },

    reindex,

    indexed(path: string, text?: string): void {
      reindex(path);
      record.touched(path, true);
      if (text !== undefined) texts.changed(path, text);
      if (text !== undefined && !scenes.isJournal(path)) resolver.readText(path, text);
      for (const running of scenes.all()) void running.refresh([path]);
    },

    modified(path: string): void {
      record.touched(path, false);
      void scenes.touched(path);
    },

    created(path: string): void {
      resolver.created(path);
      noteIndex.created(path);
      record.touched(path, false);
      scenes.created(path);
      void scenes.touched(path);
    },

    deleted(path: string): void {
      noteIndex.deleted(path);
      record.touched(path, true);
      scenes.deleted(path);
    },

    renamed(from: string, to: string): void {
      const folder = folderOf(to);
      if (resolver.renamed(from, to)) chores.add(noteIndex.build);
      texts.renamed(from, to);
      scenes.moved(from, to);
      record.moved(from, to);
      arrangements.moved(from, to);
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
  return core;
}
