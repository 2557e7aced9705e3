// The scenes that are open, each with its journal.
import type { Log } from '../rules/log';
import type { Kind, SheetOf } from '../rules/properties';
import { linkable } from '../rules/ref';
import { refuse, type Sheets, type System, type Table } from '../rules/system';
import { withSheet } from './facts';
import { blaming, MISSING } from './failure';
import { createJournal } from './journal';
import { copied, journalLine, PREAMBLE, replay, TWINNED } from './journal-text';
import { readNote, readPlayable } from './read-notes';
import { openSession, type Office, type Session } from './session';
import { createSignal } from './signal';
import type { Rule } from './step';
import { openStory, type Opening, type Story } from './story';
import { freePath, isUnder } from './vault';

const MOST_NOTES = 100;

/** A script may still hold a scene that the GM has closed. */
const CLOSED = { reason: 'This scene has been closed.', canCopy: false };

export type Cast = [kind: Kind, path: string][];

export interface Plan<Setup> {
  title: string;
  /** The note that takes the log. It is made if it doesn't exist. */
  log: string;
  notes: Cast;
  setup: Setup;
}

export interface Edit {
  /** Names it in the list of scenes, should its save break off. */
  title: string;
  notes: Cast;
  /** A note to append what `change` says to, as a callout with the title. */
  log?: string;
  /** Goes ahead though the notes have problems. For edits that set a value and compute nothing. */
  lenient?: boolean;
  change: (sheet: <K extends Kind>(kind: K, path: string) => SheetOf<K>, log: Log) => void;
}

interface Sources {
  office: Office;
  systems: System[];
  kinds: Kind[];
  journalFolder: () => string;
}

const newId = () => crypto.getRandomValues(new Uint32Array(1)).reduce((id, n) => id + n.toString(36), '');

export function createScenes({ office, systems, kinds, journalFolder }: Sources) {
  const { vault, queue } = office;
  const signal = createSignal();
  const open = new Set<Session>();
  /** Those that are starting, and edits. Their journals are our own, and not news from another device. */
  const unlisted = new Set<Session>();
  /** Journals that can't be shown as a scene, with the reason. */
  const unreadable = new Map<string, string>();
  /** Edits outside a scene have no rules of their own, but share a scene's write path. */
  const edits = { id: 'edit', name: 'Edit', kinds, needs: () => 'An unfinished save', apply() {} };

  const sessions = () => [...open, ...unlisted];
  const sessionAt = (path: string) => sessions().find((session) => session.journal.path() === path);

  const placeFor = (title: string) => () => {
    const taken = sessions().flatMap(({ journal }) => journal.path() ?? []);
    return freePath(vault, journalFolder(), `${[...linkable(title)].slice(0, 60).join('')} journal`, taken);
  };

  const twinsOf = ({ id }: Story) => [...open].filter((other) => other.story().id === id);

  function add(session: Session): void {
    open.add(session);
    if (session.system === edits) {
      session.onChange(() => {
        const { story, saving, pending, hold } = session.view();
        if (!story.intent && !saving && !pending.length && !hold) void discard(session);
      });
    }
    signal.notify();
  }

  function forget(session: Session): void {
    if (!open.delete(session)) return;
    const [twin, ...more] = twinsOf(session.story());
    if (twin?.view().hold === TWINNED && !more.length) twin.freeze(undefined);
    signal.notify();
  }

  function shut(session: Session): void {
    forget(session);
    session.freeze(CLOSED);
  }

  async function whileUnlisted(session: Session, work: () => Promise<void>): Promise<void> {
    unlisted.add(session);
    await work().finally(() => unlisted.delete(session));
  }

  function begin<State extends Table, Command>(
    system: Omit<System<State, never, Command>, 'start'>,
    start: Pick<Opening, 'title' | 'log' | 'saved'> & { state: State },
  ): Session<State, Command> {
    const opening: Opening = { type: 'open', id: newId(), system: system.id, ...start };
    const journal = createJournal(vault, placeFor(start.title), [journalLine(opening, 0)]);
    const story = { ...openStory(opening), state: start.state };
    return openSession(office, system, { story, journal, fleeting: system.id === edits.id });
  }

  async function readSheets(
    cast: Cast,
    read: (kind: Kind, path: string) => Promise<SheetOf<Kind>>,
    all: Kind[],
  ) {
    let sheets: Sheets = Object.fromEntries(all.map(({ id }) => [id, {}]));
    for (const [kind, ref] of cast) sheets = withSheet(sheets, { kind: kind.id, ref }, await read(kind, ref));
    return sheets;
  }

  async function resume(path: string): Promise<Session | undefined> {
    const text = await vault.read(path).catch(() => '');
    if (sessionAt(path) || !text.includes('{"n":')) return sessionAt(path);
    const { story, lines, hold } = replay(text);
    const system = [...systems, edits].find(({ id }) => id === story?.system);
    unreadable.delete(path);
    if (!story || !system) {
      unreadable.set(path, hold?.reason ?? 'This version of Intrigue can’t read this journal.');
      signal.notify();
      return undefined;
    }
    const journal = createJournal(vault, placeFor(story.title), lines, path);
    const session = openSession(office, system, { story, journal, hold });
    const twins = twinsOf(story);
    if (twins.length) for (const twin of [...twins, session]) twin.freeze(twin.view().hold ?? TWINNED);
    add(session);
    return session;
  }

  /** Forgets a scene and moves its journal to the trash. What it has saved stays saved. */
  async function discard(session: Session): Promise<void> {
    await queue(() => session.journal.trash());
    forget(session);
  }

  async function abandon(session: Session): Promise<void> {
    await discard(session);
    shut(session);
  }

  /** An edit stays listed only while its save is unfinished. */
  const settle = (session: Session, work: () => Promise<void>) =>
    whileUnlisted(session, work).finally(() =>
      session.story().intent && session.journal.path() ? add(session) : discard(session),
    );

  return {
    all: () => [...open],
    unreadable: () => [...unreadable].map(([path, reason]) => ({ path, reason })),
    onChange: signal.listen,
    discard,
    /** Lists a scene again after it was closed, when a script takes back its end. */
    reopen: add,

    async start<State extends Table, Setup, Command>(
      system: System<State, Setup, Command>,
      { title, log, notes, setup }: Plan<Setup>,
    ): Promise<Session<State, Command>> {
      if (notes.length > MOST_NOTES) refuse(`A scene holds at most ${MOST_NOTES} characters.`);
      if (isUnder(log, journalFolder()) || sessionAt(log)) refuse(`The log can’t go among the journals.`);
      const saved = await queue(() =>
        readSheets(notes, (kind, path) => readPlayable(office, kind, path), system.kinds),
      );
      const state = system.start(structuredClone(saved), setup);
      const session = begin(system, { title, log, saved, state });
      await whileUnlisted(session, session.journal.flush);
      add(session);
      return session;
    },

    /** Saves what is waiting, then closes the scene for good. */
    async close(session: Session): Promise<void> {
      await session.save();
      await abandon(session);
    },

    /** The same, without saving. */
    abandon,

    /** Changes notes at once, outside any scene. Resolves, once they are saved, to the way to undo it. */
    async edit({ title, notes, log, lenient, change }: Edit): Promise<() => Promise<void>> {
      const read = async (kind: Kind, path: string) =>
        lenient ? (await readNote(office, kind, path)).sheet : readPlayable(office, kind, path);
      const saved = await queue(() => readSheets(notes, read, []));
      const session = begin(edits, {
        title,
        log: log ?? null,
        saved,
        state: { notes: saved },
      });
      const rule: Rule<Table> = (state, said) => {
        const sheet = <K extends Kind>(kind: K, path: string) =>
          (state.notes[kind.id]?.[path] ?? blaming(path)(MISSING)) as SheetOf<K>;
        change(sheet, said);
        said.close(title);
      };
      await settle(session, () => session.awaited.play(rule));
      return () => settle(session, session.awaited.undo);
    },

    /** Goes on from a forked or damaged journal's last good step. The original is left as it is. */
    async copy(session: Session): Promise<Session | undefined> {
      const path = placeFor(session.story().title)();
      await vault.create(path, PREAMBLE + copied(session.journal.lines(), newId())).catch(blaming(path));
      return resume(path);
    },

    /** `strays` are journals that were moved out of their folder. */
    async load(strays: string[]): Promise<void> {
      for (const path of [...vault.notesIn(journalFolder()), ...strays]) await resume(path);
    },

    moved: (from: string, to: string) => sessions().forEach((session) => session.moved(from, to)),

    /** A file changed on disk: perhaps a journal, through sync. */
    async touched(path: string): Promise<void> {
      const session = sessionAt(path);
      if (session) await session.reread();
      else if (isUnder(path, journalFolder())) await resume(path);
    },

    deleted(path: string): void {
      const session = sessionAt(path);
      if (unreadable.delete(path)) signal.notify();
      // A save that is under way needs its journal, and makes it again. So does a sync tool.
      void queue(() => {
        if (session?.journal.path() === path && !vault.exists(path)) shut(session);
        return Promise.resolve();
      });
    },

    isJournal: (path: string) => Boolean(sessionAt(path)),
  };
}

export type Scenes = ReturnType<typeof createScenes>;
