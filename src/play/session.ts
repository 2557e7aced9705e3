import { forGm, type Log } from '../rules/log';
import type { Kind } from '../rules/properties';
import type { Ref } from '../rules/ref';
import { refuse, type System, type Table } from '../rules/system';
import { summarise } from './chronicle';
import { noteChanges, notesOf, sheetAt, type NoteChange } from './facts';
import { messageOf, NoteFailure } from './failure';
import type { Journal } from './journal';
import type { Hold } from './journal-text';
import { linksWithin } from './links-within';
import type { Conflict } from './merge';
import { planCreation, type Workbench } from './plan';
import type { Queue } from './queue';
import { readPlayable } from './read-notes';
import { adoptEdits, attempt, Conflicts, finish, promiseAndFinish, save, type Scribe } from './save';
import { createSignal } from './signal';
import { advance, takeStep, type Rule } from './step';
import { foresee, isOver, nextRun, tell, type Entry, type Move, type Story } from './story';

export interface Office extends Omit<Workbench, 'kinds'> {
  /** The one queue that every write to a note waits in. */
  queue: Queue;
}

/** What stands between the scene and its notes, for the GM to settle. */
export type Trouble =
  | { type: 'conflicts'; conflicts: Conflict[] }
  | { type: 'handEdits'; direction: 'undo' | 'redo'; met: NoteChange[] }
  /** `ref` is the note at fault, if it is the log or one of the sheets. */
  | { type: 'failure'; message: string; ref?: Ref };

interface Opened<State extends Table> {
  story: Story<State>;
  journal: Journal;
  hold?: Hold;
  /** An edit needs a journal only while a save that spans several notes is under way. */
  fleeting?: boolean;
}

function troubleFrom(error: unknown, story: Story): Trouble {
  if (error instanceof Conflicts) return { type: 'conflicts', conflicts: error.conflicts };
  const ref = error instanceof NoteFailure ? error.ref : undefined;
  const isScenes = ref === story.log || notesOf(story.state.notes).some((note) => note.ref === ref);
  return { type: 'failure', message: messageOf(error), ref: isScenes ? ref : undefined };
}

/** A running scene. It is a Svelte store of itself: subscribers hear of every change at once. */
export function openSession<State extends Table, Command>(
  office: Office,
  system: Omit<System<State, never, Command>, 'start'>,
  { story, journal, hold, fleeting }: Opened<State>,
) {
  const { kinds } = system;
  const signal = createSignal();
  /** Worked out once for all who ask, until the next change. */
  let shown: ReturnType<typeof describe> | undefined;
  signal.listen(() => (shown = undefined));
  let trouble: Trouble | undefined;
  let saving = 0;

  function record(entry: Entry): void {
    if (hold) refuse(hold.reason);
    tell(story, entry);
    journal.add(entry);
    signal.notify();
  }

  function flush(): Promise<void> {
    const { writes = [], callouts = [] } = story.intent ?? {};
    const spansNotes = writes.length + Math.min(1, callouts.length) > 1;
    return hold || (fleeting && !spansNotes && !journal.path()) ? Promise.resolve() : journal.flush();
  }

  const context = linksWithin(office, () => story.state);
  const scribe: Scribe = { ...office, context, kinds, story: () => story, record, flush };

  function report(found?: Trouble): void {
    trouble = found;
    signal.notify();
  }

  /** A save that goes through answers the failure of an earlier one. */
  function mended(): void {
    if (trouble && trouble.type !== 'handEdits') report();
  }

  /** Waits its turn to write. A failure is kept for the pane to show, and passed on. */
  async function write(job: () => Promise<unknown>): Promise<void> {
    saving++;
    report();
    try {
      await office.queue(() => (hold ? refuse(hold.reason) : job()));
      mended();
    } catch (error) {
      if (story.intent || !fleeting) trouble = troubleFrom(error, story);
      throw error;
    } finally {
      saving--;
      signal.notify();
    }
  }

  const saveNow = () => write(() => save(scribe));
  const saveSoon = () => void saveNow().catch(() => undefined);

  function step(rule: Rule<State>): Move {
    if (isOver(story)) refuse('This scene has ended.');
    return { type: 'step', step: takeStep(story.state, kinds, rule) };
  }

  function ending(): Move {
    if (isOver(story)) refuse('This scene has ended.');
    const last = takeStep(story.state, kinds, (state, log) => system.end?.(state, log));
    const summary = summarise(kinds, story.origin, advance(story.state, [last]).state.notes);
    return { type: 'step', step: { ...last, closes: last.closes ?? story.title, summary } };
  }

  function turningBack(type: 'undo' | 'redo', overwrite?: boolean): Move {
    if (!(type === 'undo' ? story.done : story.undone).length) refuse(`There is nothing to ${type}.`);
    return { type, overwrite };
  }

  /** Whether a move ends a callout, or takes back what the notes already show. */
  function reachesNotes(move: Move): boolean {
    if (move.type === 'undo') return nextRun(story.done).some((told) => told.saved);
    return (move.type === 'step' ? [move.step] : nextRun(story.undone)).some((told) => told.closes);
  }

  /** Paints at once; the journal and the notes follow. */
  function make(move: Move): void {
    const saves = reachesNotes(move);
    if (trouble?.type === 'handEdits') trouble = undefined;
    record(move);
    if (saves) saveSoon();
    else flush().catch((error: unknown) => report(troubleFrom(error, story)));
  }

  function turnBack(direction: 'undo' | 'redo', overwrite?: boolean): void {
    const move = turningBack(direction, overwrite);
    const { met } = foresee(story, move);
    if (met.length && overwrite === undefined) report({ type: 'handEdits', direction, met });
    else make(move);
  }

  const view = () => (shown ??= describe());
  const describe = () => ({
    story,
    state: story.state,
    over: isOver(story),
    hold,
    trouble,
    saving: saving > 0,
    pending: noteChanges(kinds, story.saved, story.state.notes),
  });

  const awaited = (choose: () => Move, saves = reachesNotes) =>
    office.queue(() => (hold ? refuse(hold.reason) : attempt(scribe, choose, saves)));

  return {
    system,
    journal,
    view,
    story: () => story,
    onChange: signal.listen,
    subscribe(run: (now: ReturnType<typeof view>) => void) {
      run(view());
      return signal.listen(() => run(view()));
    },

    /** Throws a `RuleError`, and changes nothing, if the rules refuse the command. */
    send: (command: Command) => make(step((state, log) => system.apply(state, command, log))),
    /** Adds a line to the log, such as a roll from the dice tray. It may hold a secret, so it is the GM's. */
    say: (speak: (log: Log) => void) => make(step((_, log) => speak(forGm(log)))),
    end: () => make(ending()),
    /** Where a hand edit is in the way, these ask, unless `overwrite` says yes or no. */
    undo: (overwrite?: boolean) => turnBack('undo', overwrite),
    redo: (overwrite?: boolean) => turnBack('redo', overwrite),
    save: saveNow,
    /** Saves without a caller to tell: a failure becomes the scene's trouble. */
    saveSoon,

    /** The same moves for scripts and edits: each resolves once saved, and a refusal changes nothing. */
    awaited: {
      play: (rule: Rule<State>) => awaited(() => step(rule)),
      end: () => awaited(ending),
      undo: () => awaited(() => turningBack('undo')),
    },

    /** Reads a note into the scene's sheets, ready for the command that has it join. */
    async bring(kind: Kind, path: string): Promise<void> {
      const note = { kind: kind.id, ref: path };
      const sheet = await office.queue(() => readPlayable(scribe, kind, path));
      if (!sheetAt(story.state.notes, note)) record({ type: 'bring', note, sheet });
    },

    /** Gives a sheet without a note, such as a quick NPC's, a note of its own. */
    writeNote: (kind: Kind, ref: Ref) =>
      write(async () => {
        await finish(scribe);
        const note = { kind: kind.id, ref };
        const sheet = sheetAt(story.state.notes, note);
        if (!sheet || sheetAt(story.saved, note)) return;
        await promiseAndFinish(scribe, { writes: [planCreation(scribe, story, note, sheet)], callouts: [] });
      }),

    settle({ kind, ref, property, key, inNote }: Conflict, winner: 'note' | 'scene'): void {
      const adoption = { kind, ref, property, key, fact: inNote, keepScene: winner === 'scene' };
      record({ type: 'adopt', facts: [adoption] });
      saveSoon();
    },

    leaveOut(ref: Ref): void {
      record({ type: 'drop', ref });
      saveSoon();
    },

    /** Unlike `moved`, it leaves alone a sheet that the log's note also holds. */
    logIn(ref: Ref): void {
      record({ type: 'relog', ref });
      saveSoon();
    },

    dismiss: () => report(),

    /** Adopts hand edits of these notes, or of all. The journal hears of it with the next step. */
    async refresh(paths?: string[]): Promise<void> {
      const held = notesOf(story.saved).map(({ ref }) => ref);
      const changed = paths?.filter((path) => held.includes(path)) ?? held;
      if (changed.length && !hold) await office.queue(() => adoptEdits(scribe, changed));
    },

    moved(from: string, to: string): void {
      if (journal.path() === from) journal.renamed(to);
      const known = JSON.stringify([story.state, story.log, story.undone, story.intent, story.saved]);
      if (hold || !known.includes(JSON.stringify(from).slice(1, -1))) return;
      record({ type: 'moved', from, to });
      flush().catch((error: unknown) => report(troubleFrom(error, story)));
    },

    /** Takes up what another device added to the journal. */
    async reread(): Promise<void> {
      const found = await journal.reread();
      if (!found) return;
      story = (found.story as Story<State> | undefined) ?? story;
      hold = found.hold;
      report();
    },

    freeze(reason: Hold | undefined): void {
      hold = reason;
      signal.notify();
    },
  };
}

export type Session<State extends Table = Table, Command = never> = ReturnType<
  typeof openSession<State, Command>
>;
