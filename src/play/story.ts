// A scene is the sum of its journal's entries. Live play and resuming both go through `tell`.
import type { Line } from '../rules/log';
import type { Sheet } from '../rules/properties';
import { nameOf, type Ref } from '../rules/ref';
import type { Sheets, Table } from '../rules/system';
import { adopt, amend, remark, reword } from './amend';
import { dueCallouts } from './chronicle';
import type { Entry, Intent, Move, Opening, Promised, Wrote } from './entries';
import { notesOf, samePlace, sheetAt, withFact, withSheet, type Note } from './facts';
import { withChange, type HeadChange } from './heads';
import { withBefore } from './patch';
import { addMove, collectRefs, withMoves, type Moves } from './people';
import { advance, backwards, isSilent, type Step } from './step';

/** A step, and how far it has reached the notes. */
export type Told = Step & { saved?: boolean; logged?: boolean };

export interface Story<State extends Table = Table> extends Omit<Opening, 'type'> {
  state: State;
  /** What the notes held when they were last read or written. A sheet that isn't here has no note. */
  saved: Sheets;
  /** What the sheets held before the scene, with hand edits taken in. */
  origin: Sheets;
  done: Told[];
  undone: Told[];
  /** Undone steps that the notes still show. */
  retracted: Told[];
  /** Corrections that the log still lacks. */
  remarks: Line[];
  /** Each note's unbroken run of our own writes. */
  heads: Record<string, HeadChange[]>;
  /** Notes that a save goes on without while they can't take their changes. Those keep waiting. */
  dropped: Ref[];
  /** Notes that were deleted. Whatever appears at one's path may be someone else. */
  deleted: Ref[];
  /** The notes that the scene made, with the name that the rules gave each. */
  made: Record<Ref, string>;
  /** Those that stayed after an undo, because the GM had written in them. */
  kept: Ref[];
  intent?: Intent;
  /** How many saves have been promised. It numbers the callouts. */
  saves: number;
}

export const headsKey = ({ kind, ref }: Note): string => `${kind}\n${ref}`;

const without = (refs: Ref[], ref: Ref) => refs.filter((other) => other !== ref);

function noteOrigins(story: Story): void {
  const { notes } = story.state;
  for (const note of notesOf(notes)) {
    if (!sheetAt(story.origin, note)) story.origin = withSheet(story.origin, note, sheetAt(notes, note));
  }
}

function openStory({ id, system, title, log, hadLog, state, saved }: Opening): Story {
  const steps = { done: [], undone: [], retracted: [], remarks: [] };
  const notes = { heads: {}, dropped: [], deleted: [], made: {}, kept: [] };
  const story = { id, system, title, log, hadLog, state, saved, origin: saved, saves: 0, ...steps, ...notes };
  noteOrigins(story);
  return story;
}

export const isOver = (story: Story): boolean => Boolean(story.done.at(-1)?.summary);

/** One undo or redo covers one step that leaves a mark, or a whole run of steps that don't. */
export function nextRun(stack: Told[]): Told[] {
  const marked = stack.findLastIndex((step) => !isSilent(step));
  return stack.slice(Math.max(0, Math.min(marked + 1, stack.length - 1))).reverse();
}

/** The state after a move, and the hand edits in its way. The story itself is untouched. */
export function foresee<State extends Table>(story: Story<State>, move: Move) {
  if (move.type === 'step') return advance(story.state, [move.step]);
  const steps = move.type === 'undo' ? nextRun(story.done).map(backwards) : nextRun(story.undone);
  const { state, met } = advance(story.state, steps, move.overwrite);
  const notes = (move.both ?? []).reduce((sheets, both) => withFact(sheets, both, both.after), state.notes);
  return { state: { ...state, notes }, met };
}

function makeMove(story: Story, move: Move): void {
  const before = story.state;
  story.state = foresee(story, move).state;
  if (move.type === 'step') {
    story.done.push({ ...move.step, patches: move.step.patches.map((patch) => withBefore(before, patch)) });
    story.undone = [];
    return noteOrigins(story);
  }
  const [from, to] = move.type === 'undo' ? [story.done, story.undone] : [story.undone, story.done];
  for (const step of nextRun(from)) {
    from.pop();
    if (step.saved) story.retracted.push(step);
    to.push({ ...step, saved: false, logged: false });
  }
}

function moveAll(story: Story, moves: Moves): void {
  story.deleted = story.deleted.filter((ref) => !moves.has(ref));
  Object.assign(story, withMoves(story, moves));
}

function drop(story: Story, ref: Ref): void {
  story.dropped = [...without(story.dropped, ref), ref];
  if (story.intent) story.intent.writes = story.intent.writes.filter((write) => write.ref !== ref);
}

function promise(story: Story, intent: Promised): void {
  const due = dueCallouts(story);
  const callouts = intent.callouts.map((callout, i) => ({ lines: due[i]?.lines ?? [], ...callout }));
  // A save of one new note leaves the callouts that are due for the next.
  const logs = intent.callouts.length > 0;
  const closed = logs ? story.done.findLastIndex((step) => step.closes) : -1;
  story.done.forEach((step, i) => Object.assign(step, { saved: true, logged: step.logged || i <= closed }));
  story.retracted = story.retracted.filter((step) => !logs && step.logged);
  if (logs) story.remarks = [];
  story.intent = { writes: [...intent.writes], callouts };
  story.saves++;
}

function markLogged(story: Story): void {
  if (!story.intent?.callouts.length) return;
  story.intent.callouts = [];
  story.hadLog = true;
}

function attach(story: Story, note: Note, path: string, sheet: Sheet): void {
  story.saved = withSheet(withSheet(story.saved, { ...note, ref: path }, undefined), note, sheet);
  moveAll(story, new Map([[note.ref, path]]));
}

function wrote(story: Story, { skipped = [], head, path, kept, logged }: Wrote): void {
  const write = story.intent?.writes.shift();
  if (!write) throw new Error('A write was recorded that no save had promised.');
  const { kind, ref } = write;
  if (head) story.heads[headsKey(write)] = withChange(story.heads[headsKey(write)], head);
  if (logged) markLogged(story);
  story.dropped = without(story.dropped, ref);
  story.kept = kept ? [...story.kept, ref] : without(story.kept, ref);
  switch (write.type) {
    case 'edit':
      for (const change of write.changes.filter((c) => !skipped.some((place) => samePlace(place, c)))) {
        story.saved = withFact(story.saved, { kind, ref, ...change }, change.after);
      }
      return;
    case 'create':
      story.made[ref] ??= nameOf(ref);
      return attach(story, write, path ?? write.path, write.sheet);
    case 'trash':
      story.deleted = without(story.deleted, ref);
      if (!kept) story.saved = withSheet(story.saved, write, undefined);
  }
}

function tell(story: Story, entry: Exclude<Entry, { type: 'moved' }>): void {
  switch (entry.type) {
    case 'step':
    case 'undo':
    case 'redo':
      return makeMove(story, entry);
    case 'bring':
      story.saved = withSheet(story.saved, entry.note, entry.sheet);
      return amend(story, (sheets) => withSheet(sheets, entry.note, entry.sheet));
    case 'attach':
      story.kept = without(story.kept, entry.path);
      return attach(story, entry.note, entry.path, entry.sheet);
    case 'adopt':
      return entry.facts.forEach((adoption) => adopt(story, adoption));
    case 'reworded':
      return entry.entries.forEach((rewording) => reword(story, rewording));
    case 'remark':
      return remark(story, entry);
    case 'deleted':
      story.deleted = [...without(story.deleted, entry.ref), entry.ref];
      return;
    case 'restored':
      story.deleted = without(story.deleted, entry.ref);
      return;
    case 'drop':
      return drop(story, entry.ref);
    case 'relog':
      story.log = entry.ref;
      story.hadLog = false;
      return;
    case 'intent':
      return promise(story, entry.intent);
    case 'wrote':
      return wrote(story, entry);
    case 'saved':
      markLogged(story);
      story.intent = undefined;
      return;
    default:
      return entry satisfies never;
  }
}

/** Adds up entries. A run of renames costs one pass over the story, made when it is next looked at. */
export function createTeller<State extends Table = Table>(opening: Opening) {
  const told = openStory(opening) as Story<State>;
  const moves: Moves = new Map();
  const mentioned = collectRefs(opening);

  function story(): Story<State> {
    if (moves.size) moveAll(told, moves);
    moves.clear();
    return told;
  }

  return {
    story,
    /** Every note and name that the story speaks of, and perhaps some that it once did. */
    mentioned: mentioned as ReadonlySet<Ref>,

    /** Answers without working out the renames. */
    isDeleted: (ref: Ref): boolean => told.deleted.includes(ref) && !moves.has(ref),

    add(entry: Entry): void {
      if (entry.type === 'moved') {
        addMove(moves, entry.from, entry.to);
        mentioned.delete(entry.from);
        mentioned.add(entry.to);
      } else {
        tell(story(), entry);
        collectRefs(entry, mentioned);
      }
    },
  };
}

export type Teller<State extends Table = Table> = ReturnType<typeof createTeller<State>>;
