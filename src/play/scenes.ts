// The scenes that are open, each with its journal.
import type { Kind } from '../rules/properties';
import { linkable } from '../rules/ref';
import { refuse, type System, type Table } from '../rules/system';
import type { Opening } from './entries';
import { blaming } from './failure';
import { createJournal } from './journal';
import { copied, isJournalText, journalLine, PREAMBLE, replay, TWINNED, type Hold } from './journal-text';
import { readPlayable, readSheets } from './read-notes';
import { openSession, type Office, type Session } from './session';
import { createSignal } from './signal';
import { createBacklog, type Pause } from './slices';
import { createTeller, type Story, type Teller } from './story';
import { finishOthers } from './unfinished';
import { freePath, isUnder } from './vault';
import { countDue } from './waiting';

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

type Start<State> = Pick<Opening, 'title' | 'log' | 'saved'> & { state: State };

interface Sources {
  office: Office;
  systems: System[];
  /** The system of edits outside a scene. */
  editing: Session['system'];
  pause: Pause;
  journalFolder: () => string;
}

const newId = () => crypto.getRandomValues(new Uint32Array(1)).reduce((id, n) => id + n.toString(36), '');

export function createScenes({ office, systems, editing, pause, journalFolder }: Sources) {
  const { vault, queue } = office;
  const signal = createSignal();
  const open = new Set<Session>();
  /** Scenes that are starting, and edits that can still be undone. They follow their people as open scenes do. */
  const unlisted = new Set<Session>();
  /** Journals that can't be shown as a scene, with the reason. */
  const unreadable = new Map<string, string>();

  const moving = createSignal<string[]>();
  /** Moving a folder renames its notes one by one, so the scenes show it afterwards, a few at a time. */
  const stale = createBacklog(
    (session: Session) => session.announce(),
    pause,
    () => true,
  );

  const sessions = () => [...new Set([...open, ...unlisted])];
  const sessionAt = (path: string) => sessions().find((session) => session.journal.path() === path);

  const placeFor = (title: string) => () => {
    const taken = sessions().flatMap(({ journal }) => journal.path() ?? []);
    return freePath(vault, journalFolder(), `${[...linkable(title)].slice(0, 60).join('')} journal`, taken);
  };

  const twinsOf = ({ id }: Story) => [...open].filter((other) => other.story().id === id);

  const isFinishedEdit = ({ isEdit, view }: Session) =>
    isEdit && !view().story.intent && !view().saving && !view().hold && !countDue(view().waiting);

  /** A finished edit's journal that can't be trashed is harmless: it is passed over at the next start. */
  async function settleEdit(session: Session): Promise<void> {
    if (!isFinishedEdit(session)) return add(session);
    forget(session);
    await queue(() => (isFinishedEdit(session) ? session.journal.trash() : Promise.resolve())).catch(
      () => undefined,
    );
  }

  function add(session: Session): void {
    if (open.has(session)) return;
    open.add(session);
    if (session.isEdit) {
      const stop = session.onChange(() => {
        if (!open.has(session)) stop();
        else if (isFinishedEdit(session)) void settleEdit(session);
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

  function sessionFor<State extends Table, Command>(
    system: Omit<System<State, never, Command>, 'start'>,
    opened: { teller: Teller<State>; journal: Session['journal']; hold?: Hold },
  ): Session<State, Command> {
    const session: Session<State, Command> = openSession(office, system, {
      ...opened,
      isEdit: system.id === editing.id,
      finishOthers: () => finishOthers(session, () => [...open]),
    });
    return session;
  }

  function begin<State extends Table, Command>(
    system: Omit<System<State, never, Command>, 'start'>,
    start: Start<State>,
  ): Session<State, Command> {
    const hadLog = Boolean(start.log && vault.exists(start.log));
    const opening: Opening = { type: 'open', id: newId(), system: system.id, hadLog, ...start };
    const journal = createJournal(vault, placeFor(start.title), [journalLine(opening, 0)]);
    const session = sessionFor(system, { teller: createTeller<State>(opening), journal });
    unlisted.add(session);
    return session;
  }

  async function resume(path: string): Promise<Session | undefined> {
    const text = await vault.read(path).catch(() => '');
    if (sessionAt(path) || !isJournalText(text)) return sessionAt(path);
    const { teller, lines, hold } = replay(text);
    const system = [...systems, editing].find(({ id }) => id === teller?.story().system);
    if (unreadable.delete(path)) signal.notify();
    if (!teller || !system) {
      unreadable.set(path, hold?.reason ?? 'This version of Intrigue can’t read this journal.');
      signal.notify();
      return undefined;
    }
    const story = teller.story();
    const journal = createJournal(vault, placeFor(story.title), lines, path);
    const session = sessionFor(system, { teller, journal, hold });
    if (isFinishedEdit(session)) return undefined;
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
      await session.journal.flush().finally(() => unlisted.delete(session));
      add(session);
      return session;
    },

    /** Saves what is waiting, then closes the scene for good. What can't be saved is lost only if `giveUp` agrees. */
    async close(session: Session, giveUp = () => Promise.resolve(false)): Promise<boolean> {
      await session.save();
      if (countDue(session.view().waiting)) {
        if (!(await giveUp())) return false;
        session.giveUpWaiting();
        await session.save();
      }
      await abandon(session);
      return true;
    },

    /** The same, without saving. */
    abandon,

    /** Opens an edit's scene, which follows its people until it is released. */
    beginEdit: (start: Start<Table>) => begin(editing, start),
    retain: (session: Session) => void unlisted.add(session),
    release: (session: Session) => void unlisted.delete(session),
    /** Lists an edit while its save is unfinished, and no longer. */
    settleEdit,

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

    /** Hears the paths that no longer mean whom they did. */
    onMove: moving.listen,

    moved(from: string, to: string): void {
      moving.notify([from, to]);
      for (const session of sessions()) if (session.moved(from, to)) stale.add(session);
    },

    created: (path: string) => sessions().forEach((session) => session.created(path)),

    /** A file changed on disk: perhaps a journal, through sync. */
    async touched(path: string): Promise<void> {
      const session = sessionAt(path);
      if (session) await session.reread();
      else if (isUnder(path, journalFolder())) await resume(path);
    },

    deleted(path: string): void {
      const session = sessionAt(path);
      moving.notify([path]);
      if (unreadable.delete(path)) signal.notify();
      for (const each of sessions()) each.deleted(path);
      if (!session) return;
      // A save that is under way needs its journal, and makes it again. So does a sync tool.
      void queue(() => {
        if (session.journal.path() === path && !vault.exists(path)) shut(session);
        return Promise.resolve();
      });
    },

    isJournal: (path: string) => Boolean(sessionAt(path)),
  };
}

export type Scenes = ReturnType<typeof createScenes>;
