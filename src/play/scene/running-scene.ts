import { forGm, type Log } from '../../engine/log';
import type { NoteSchema } from '../../engine/note-schema';
import { isUnwritten, pathOrText, type Ref } from '../../engine/ref';
import { refuse, type System, type SceneState } from '../../engine/system';
import { changeRemark, summarise } from '../journal/log-sections';
import type { JournalEntry, Move } from '../journal/entries';
import { refsOf, sheetAt, type NoteChange } from '../save/facts';
import { explain, NoteFailure } from '../failure';
import { adoptEdits, displace, followNewNotes, readPeople } from '../save/follow';
import type { Journal } from '../journal/journal';
import { replay, type Hold } from '../journal/journal-text';
import { linksWithin } from '../save/links-within';
import { stillStanding, type Conflict } from '../save/merge';
import { endMove, onTopOf, reachesNotes, stepMove, turnBackMove, type Direction } from './moves';
import { withMoves } from '../journal/people';
import type { NoteWriter } from '../save/plan-writes';
import type { Queue } from '../queue';
import { readPlayable } from '../save/read-notes';
import { nameKey } from '../index/renames';
import { attempt, Conflicts, finish, giveNote, save, type SceneSaver } from '../save/save';
import { createSignal } from '../signal';
import type { Met, Rule } from '../journal/step';
import { previewMove, isOver, type History, type Replayer } from '../journal/history';
import { missingFrom, waitingIn } from '../save/waiting';

export interface WriteAccess extends Omit<NoteWriter, 'kinds'> {
  /** The one queue that every write to a note waits in. */
  queue: Queue;
}

/** What stands between the scene and its notes, for the GM to settle. */
export type Trouble =
  | { type: 'conflicts'; conflicts: Conflict[] }
  | { type: 'handEdits'; direction: Direction; met: Met[]; both: NoteChange[] }
  /** `ref` is the note at fault, if it is the log or one of the sheets. */
  | { type: 'failure'; message: string; ref?: Ref };

interface Opened<State extends SceneState> {
  replayer: Replayer<State>;
  journal: Journal;
  hold?: Hold;
  /** An edit needs a journal only while a save of several writes is under way. */
  isEdit: boolean;
  finishOthers: SceneSaver['finishOthers'];
}

function troubleFrom(error: unknown, history: History): Trouble {
  if (error instanceof Conflicts) return { type: 'conflicts', conflicts: error.conflicts };
  const ref = error instanceof NoteFailure ? error.ref : undefined;
  const isScenes = ref && [history.log, ...refsOf(history.state.notes)].includes(ref);
  return { type: 'failure', message: explain(error), ref: isScenes ? ref : undefined };
}

function writesLeft({ intent, log }: History): number {
  const { writes = [], callouts = [] } = intent ?? {};
  const last = writes.at(-1);
  const logsWithLast = last?.type === 'edit' && last.ref === log;
  return writes.length + (callouts.length && !logsWithLast ? 1 : 0);
}

/** A running scene. It is a Svelte store of itself: subscribers hear of every change at once. */
export function runScene<State extends SceneState, Command>(
  access: WriteAccess,
  system: Omit<System<State, never, Command>, 'start'>,
  { replayer, journal, hold, isEdit, finishOthers }: Opened<State>,
) {
  const { kinds } = system;
  const { vault } = access;
  const history = () => replayer.history();
  const signal = createSignal();
  /** Worked out once for all who ask, until the next change. */
  let shown: ReturnType<typeof describe> | undefined;
  signal.listen(() => (shown = undefined));
  let trouble: Trouble | undefined;
  let saving = 0;
  let moves = 0;

  function recordQuietly(entry: JournalEntry): void {
    if (hold) refuse(hold.reason);
    replayer.add(entry);
    journal.add(entry);
    shown = undefined;
    if (entry.type === 'deleted') moves++;
    if (entry.type !== 'moved') return;
    moves++;
    trouble &&= withMoves(trouble, new Map([[entry.from, entry.to]]));
  }

  function record(entry: JournalEntry): void {
    recordQuietly(entry);
    // A save may write a hundred notes. Unless one is new, there is nothing to show until it ends or fails.
    if (entry.type !== 'wrote' || entry.path) signal.notify();
  }

  const needsJournal = () => !isEdit || journal.path() || writesLeft(history()) > 1;
  const flush = () => (!hold && needsJournal() ? journal.flush() : Promise.resolve());
  const flushSoon = () => void flush().catch((error: unknown) => report(troubleFrom(error, history())));

  const saver: SceneSaver = {
    ...access,
    context: linksWithin(access, history),
    kinds,
    history,
    record,
    flush,
    finishOthers,
    mentions: (ref) => replayer.mentioned.has(ref),
    moves: () => moves,
    inDoubt: Boolean(history().intent),
  };

  function report(found?: Trouble): void {
    trouble = found;
    signal.notify();
  }

  function announce(): void {
    signal.notify();
    flushSoon();
  }

  const inQueue = (job: () => Promise<void>) => access.queue(() => (hold ? refuse(hold.reason) : job()));

  /** Waits its turn to write. A failure is kept for the pane to show, and passed on. */
  async function write(job: () => Promise<void>): Promise<void> {
    saving++;
    report();
    try {
      await inQueue(job);
      // A save that goes through answers the failure of an earlier one.
      if (trouble?.type !== 'handEdits') trouble = undefined;
    } catch (error) {
      trouble = troubleFrom(error, history());
      throw error;
    } finally {
      saving--;
      signal.notify();
    }
  }

  const saveNow = () => write(() => save(saver));
  const saveSoon = () => void saveNow().catch(() => undefined);

  function recordAndSave(...entries: JournalEntry[]): void {
    entries.forEach(record);
    saveSoon();
  }

  /** Paints at once; the journal and the notes follow. */
  function make(move: Move): void {
    const saves = reachesNotes(history(), move);
    if (trouble?.type === 'handEdits') trouble = undefined;
    record(move);
    if (saves) saveSoon();
    else flushSoon();
  }

  function turnBack(direction: Direction, overwrite?: boolean | 'both'): void {
    const move = turnBackMove(history(), direction);
    const { met } = previewMove(history(), move);
    const both = onTopOf(kinds, met);
    if (met.length && overwrite === undefined) report({ type: 'handEdits', direction, met, both });
    else make(overwrite === 'both' ? { ...move, both } : { ...move, overwrite });
  }

  /** An edit whose one write failed has changed nothing, so it is forgotten. Who has moved meanwhile is not. */
  function forgetSince(count: number): void {
    const later = journal.cutTo(count);
    replayer = replay(journal.lines().join('')).replayer as Replayer<State>;
    for (const entry of later) if (['moved', 'deleted', 'restored'].includes(entry.type)) record(entry);
    report();
  }

  const awaited = (choose: () => Move) =>
    inQueue(async () => {
      const count = journal.lines().length;
      const wasWhole = isEdit && !journal.isOnDisk();
      try {
        await attempt(saver, choose, (move) => reachesNotes(history(), move));
      } catch (error) {
        if (wasWhole && !journal.isOnDisk()) forgetSince(count);
        else if (history().intent) report(troubleFrom(error, history()));
        throw error;
      }
      if (trouble?.type === 'failure') report();
    });

  function troubleNow(changes: NoteChange[]): Trouble | undefined {
    if (trouble?.type !== 'conflicts') return trouble;
    const conflicts = stillStanding(kinds, trouble.conflicts, changes);
    return conflicts.length ? { ...trouble, conflicts } : undefined;
  }

  const view = () => (shown ??= describe());
  function describe() {
    const current = history();
    const waiting = waitingIn(kinds, current);
    return {
      history: current,
      state: current.state,
      over: isOver(current),
      hold,
      trouble: troubleNow(waiting.changes),
      saving: saving > 0,
      waiting,
      /** A save was due, and has not gone through. */
      brokeOff: !saving && Boolean(current.intent ?? waiting.callouts.length),
      missing: missingFrom(current, vault),
    };
  }

  const step = (rule: Rule<State>) => stepMove(history(), kinds, rule);
  const holds = (path: string) => replayer.mentioned.has(path) && refsOf(history().saved).includes(path);

  /** Adopts hand edits of these notes, or of all. The journal hears of it with the next step. */
  async function refresh(paths?: string[]): Promise<void> {
    const changed = () => paths?.filter(holds) ?? refsOf(history().saved);
    if (hold || !changed().length) return;
    await access.queue(() => readPeople(saver, changed, (texts) => hold || adoptEdits(saver, texts)));
  }

  return {
    system,
    journal,
    isEdit,
    view,
    history,
    onChange: signal.listen,
    subscribe(run: (now: ReturnType<typeof view>) => void) {
      run(view());
      return signal.listen(() => run(view()));
    },

    /** Throws a `RuleError`, and changes nothing, if the rules refuse the command. */
    send: (command: Command) => make(step((state, log) => system.apply(state, command, log))),
    /** Adds a line to the log, such as a roll from the dice tray. It may hold a secret, so it is the GM's. */
    say: (speak: (log: Log) => void) => make(step((_, log) => speak(forGm(log)))),
    end: () => make(endMove(history(), system)),
    /** Where a hand edit is in the way, these ask, unless `overwrite` answers. */
    undo: (overwrite?: boolean | 'both') => turnBack('undo', overwrite),
    redo: (overwrite?: boolean | 'both') => turnBack('redo', overwrite),
    save: saveNow,
    /** Saves without a caller to tell: a failure becomes the scene's trouble. */
    saveSoon,

    /** The same moves for scripts and edits: each resolves once saved, and a refusal changes nothing. */
    awaited: {
      play: (rule: Rule<State>) => awaited(() => step(rule)),
      end: () => awaited(() => endMove(history(), system)),
      undo: () => awaited(() => turnBackMove(history(), 'undo')),
      redo: () => awaited(() => turnBackMove(history(), 'redo')),
    },

    /** For another scene's save, which holds the write queue and must not pass this one. */
    async finishInQueue(): Promise<void> {
      await finish(saver).then(
        () => report(),
        (error: unknown) => report(troubleFrom(error, history())),
      );
    },

    /** Reads a note into the scene's sheets, ready for the command that has it join. */
    async bring(kind: NoteSchema, path: string): Promise<void> {
      const note = { kind: kind.id, ref: path };
      await refresh([path]);
      const sheet = await access.queue(() => readPlayable(saver, kind, path));
      if (!sheetAt(history().state.notes, note)) record({ type: 'bring', note, sheet });
    },

    /** Gives a sheet without a note, such as a quick NPC's, a note of its own. The log may link to it already. */
    writeNote: (kind: NoteSchema, ref: Ref) =>
      write(() => {
        const linked = access.context(history().log ?? '').resolve(pathOrText(ref));
        return giveNote(saver, { kind: kind.id, ref }, vault.exists(linked) ? linked : undefined);
      }),

    settle(conflict: Conflict, winner: 'note' | 'scene' | 'both'): void {
      const { kind, ref, property, key, inNote } = conflict;
      const about = { kind, ref, property, key };
      const both = winner === 'both' ? conflict.both : undefined;
      record({ type: 'adopt', facts: [{ ...about, fact: inNote, keepScene: winner === 'scene', both }] });
      if (winner === 'scene') return saveSoon();
      const lead = winner === 'both' ? 'Both changes were kept for' : 'The note’s own value was kept for';
      const line = changeRemark(kinds, lead, { ...conflict, after: both ?? inNote });
      const summary = isOver(history())
        ? summarise(kinds, history().origin, history().state.notes)
        : undefined;
      recordAndSave({ type: 'remark', lines: [line], about, summary });
    },

    /** Saves go on without this note while it can't take its changes. It waits for any write under way. */
    leaveOut(ref: Ref): void {
      void inQueue(() => Promise.resolve(record({ type: 'drop', ref }))).catch(() => undefined);
      saveSoon();
    },

    /** Has the log say which changes will never reach their notes. */
    giveUpWaiting(): void {
      const lines = view().waiting.changes.map((change) => changeRemark(kinds, 'Never written to', change));
      if (lines.length) record({ type: 'remark', lines });
    },

    /** Someone whose note is missing is, the GM says, the one at `path`. */
    relocate(ref: Ref, path: string): void {
      if (refsOf(history().state.notes).includes(path))
        refuse(`${pathOrText(path)} is already in this scene.`);
      recordAndSave({ type: 'moved', from: ref, to: path });
    },

    /** Unlike `relocate`, it leaves alone a sheet that the log's note also holds. */
    logIn: (ref: Ref) => recordAndSave({ type: 'relog', ref }),

    dismiss: () => report(),
    refresh,

    /** Says whether it concerns the scene. Nothing is worked out or shown until `announce`, as many may follow. */
    moved(from: string, to: string): boolean {
      if (journal.path() === from) journal.renamed(to);
      const { mentioned } = replayer;
      if (hold || !(mentioned.has(from) || mentioned.has(to))) return false;
      // A log that is yet to be made may be given a note in this way.
      if (mentioned.has(to) && (history().log !== to || history().hadLog || holds(to))) displace(saver, to);
      // A note where someone was deleted isn't theirs until it has been read.
      if (replayer.isDeleted(from)) moves++;
      else if (mentioned.has(from)) recordQuietly({ type: 'moved', from, to });
      return true;
    },

    announce,

    deleted(path: string): void {
      if (hold || !holds(path)) return;
      record({ type: 'deleted', ref: path });
      flushSoon();
    },

    created(path: string): void {
      const isNamed = (ref: Ref) => isUnwritten(ref) && nameKey(ref) === nameKey(path);
      if (hold) return;
      if (holds(path)) void refresh([path]).then(announce);
      else if ([...replayer.mentioned].some(isNamed)) followNewNotes(saver);
    },

    /** Takes up what another device added to the journal. */
    async reread(): Promise<void> {
      const found = await journal.reread();
      if (!found) return;
      replayer = (found.replayer as Replayer<State> | undefined) ?? replayer;
      hold = found.hold;
      saver.inDoubt = Boolean(history().intent);
      report();
    },

    freeze(reason: Hold | undefined): void {
      hold = reason;
      signal.notify();
    },
  };
}

export type RunningScene<State extends SceneState = SceneState, Command = never> = ReturnType<
  typeof runScene<State, Command>
>;
