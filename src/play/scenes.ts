// The scenes that are open, each with its journal.
import type { Kind } from '../rules/properties';
import { linkable } from '../rules/ref';
import { refuse, type System, type Table } from '../rules/system';
import { blaming } from './failure';
import { createJournal } from './journal';
import { copied, journalLine, PREAMBLE, replay, TWINNED } from './journal-text';
import { readPlayable, readSheets } from './read-notes';
import { openSession, type Office, type Session } from './session';
import { createSignal } from './signal';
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

type Start<State> = Pick<Opening, 'title' | 'log' | 'saved'> & { state: State };

interface Sources {
  office: Office;
  systems: System[];
  /** The system of scenes that last for one save. */
  fleeting: Session['system'];
  journalFolder: () => string;
}

const newId = () => crypto.getRandomValues(new Uint32Array(1)).reduce((id, n) => id + n.toString(36), '');

export function createScenes({ office, systems, fleeting, journalFolder }: Sources) {
  const { vault, queue } = office;
  const signal = createSignal();
  const open = new Set<Session>();
  /** Those that are starting or fleeting. Their journals are our own, and not news from another device. */
  const unlisted = new Set<Session>();
  /** Journals that can't be shown as a scene, with the reason. */
  const unreadable = new Map<string, string>();

  const sessions = () => [...open, ...unlisted];
  const sessionAt = (path: string) => sessions().find((session) => session.journal.path() === path);

  const placeFor = (title: string) => () => {
    const taken = sessions().flatMap(({ journal }) => journal.path() ?? []);
    return freePath(vault, journalFolder(), `${[...linkable(title)].slice(0, 60).join('')} journal`, taken);
  };

  const twinsOf = ({ id }: Story) => [...open].filter((other) => other.story().id === id);

  function add(session: Session): void {
    open.add(session);
    if (session.system === fleeting) {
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
    start: Start<State>,
  ): Session<State, Command> {
    const opening: Opening = { type: 'open', id: newId(), system: system.id, ...start };
    const journal = createJournal(vault, placeFor(start.title), [journalLine(opening, 0)]);
    const story = { ...openStory(opening), state: start.state };
    return openSession(office, system, { story, journal, fleeting: system.id === fleeting.id });
  }

  async function resume(path: string): Promise<Session | undefined> {
    const text = await vault.read(path).catch(() => '');
    if (sessionAt(path) || !text.includes('{"n":')) return sessionAt(path);
    const { story, lines, hold } = replay(text);
    const system = [...systems, fleeting].find(({ id }) => id === story?.system);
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

    /** Opens a scene that is listed only while its save is unfinished. Gives the way to make a move in it. */
    beginFleeting(start: Start<Table>) {
      const session = begin(fleeting, start);
      return (move: (session: Session) => Promise<void>) =>
        whileUnlisted(session, () => move(session)).finally(() =>
          session.story().intent && session.journal.path() ? add(session) : discard(session),
        );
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
