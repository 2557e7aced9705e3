// A scene is the sum of its journal's entries. Live play and resuming both go through `tell`.
import { dequal } from 'dequal/lite';
import type { Callout } from '../notes/log-callout';
import type { Change, Place } from '../rules/changes';
import type { Fact, Sheet } from '../rules/properties';
import type { Ref } from '../rules/ref';
import type { Sheets, Table } from '../rules/system';
import { notesOf, samePlace, sheetAt, withFact, withSheet, type Note, type NoteChange } from './facts';
import { advance, backwards, isSilent, type Step } from './step';

export type Write = Note &
  (
    | { type: 'edit'; changes: Change[]; restore?: { from: string; to: string } }
    | { type: 'create'; path: string; sheet: Sheet; text: string }
    | { type: 'trash' }
  );

/** A save that has been promised in the journal. Writes leave it as they are done. */
export interface Intent {
  writes: Write[];
  callouts: Callout[];
}

export interface Opening {
  type: 'open';
  id: string;
  system: string;
  title: string;
  /** The note that takes the callouts. An edit outside a scene may have none. */
  log: string | null;
  state: Table;
  saved: Sheets;
}

export type Adoption = Note & Place & { fact?: Fact; keepScene?: boolean };

export type Move = { type: 'step'; step: Step } | { type: 'undo' | 'redo'; overwrite?: boolean };

export interface Wrote {
  type: 'wrote';
  skipped?: Place[];
  heads?: [before: string, after: string];
  /** Where a new note ended up. */
  path?: string;
  /** A note that was to be trashed stayed, as the GM has written in it. */
  kept?: true;
}

export type Entry =
  | Move
  | { type: 'bring'; note: Note; sheet: Sheet }
  | { type: 'adopt'; facts: Adoption[] }
  | { type: 'moved'; from: Ref; to: Ref }
  | { type: 'drop' | 'relog'; ref: Ref }
  | { type: 'intent'; intent: Intent }
  | Wrote
  | { type: 'saved' };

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
  /** Each note's frontmatter through an unbroken run of our own writes, so undo can restore it to the byte. */
  heads: Record<string, string[]>;
  /** Notes that the GM has chosen to save nothing more to. */
  dropped: Ref[];
  intent?: Intent;
  /** How many saves have been promised. It numbers the callouts. */
  saves: number;
}

const HEADS_KEPT = 24;

export const headsKey = ({ kind, ref }: Note): string => `${kind}\n${ref}`;

function noteOrigins(story: Story): void {
  const { notes } = story.state;
  for (const note of notesOf(notes)) {
    if (!sheetAt(story.origin, note)) story.origin = withSheet(story.origin, note, sheetAt(notes, note));
  }
}

export function openStory({ id, system, title, log, state, saved }: Opening): Story {
  const history = { done: [], undone: [], retracted: [], heads: {}, dropped: [], saves: 0 };
  const story = { id, system, title, log, state, saved, origin: saved, ...history };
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
  return advance(story.state, steps, move.overwrite);
}

function makeMove(story: Story, move: Move): void {
  story.state = foresee(story, move).state;
  if (move.type === 'step') {
    story.done.push({ ...move.step });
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

/** Changes the scene's sheets outside any step, so that no undo takes it back. */
function amend(story: Story, change: (sheets: Sheets) => Sheets): void {
  story.state = { ...story.state, notes: change(story.state.notes) };
  story.origin = change(story.origin);
}

function adopt(story: Story, adoption: Adoption): void {
  const { kind, ref, fact } = adoption;
  const change = (sheets: Sheets) => withFact(sheets, adoption, fact);
  story.saved = change(story.saved);
  if (adoption.keepScene) return;
  const agreed = dequal(change(story.state.notes), story.state.notes);
  amend(story, change);
  const isOther = (mine: NoteChange) => mine.kind !== kind || mine.ref !== ref || !samePlace(mine, adoption);
  for (const step of story.done) {
    // The scene gave way to an equal value, which undo would take for the scene's own.
    if (agreed && !step.saved) step.changes = step.changes.filter(isOther);
    // Redoing the step that added this sheet must bring the edit back with it.
    step.patches = step.patches.map((patch) =>
      patch.after && dequal(patch.path, ['notes', kind, ref])
        ? { ...patch, after: sheetAt(change({ [kind]: { [ref]: patch.after as Sheet } }), adoption) }
        : patch,
    );
  }
}

/** Replaces a ref wherever it stands alone or as part of an entry's key. */
function replaced<T>(value: T, from: Ref, to: Ref): T {
  const swapPart = (part: string) => (part === from ? to : part);
  const swap = (text: string) => (text.includes(from) ? text.split('\n').map(swapPart).join('\n') : text);
  const walk = (item: unknown): unknown => {
    if (typeof item === 'string') return swap(item);
    if (Array.isArray(item)) return item.map(walk);
    if (!item || typeof item !== 'object') return item;
    return Object.fromEntries(Object.entries(item).map(([key, inner]) => [swap(key), walk(inner)]));
  };
  return walk(value) as T;
}

function drop(story: Story, ref: Ref): void {
  story.dropped.push(ref);
  for (const kind of Object.keys(story.saved)) story.saved = withSheet(story.saved, { kind, ref }, undefined);
  if (story.intent) story.intent.writes = story.intent.writes.filter((write) => write.ref !== ref);
}

function promise(story: Story, intent: Intent): void {
  // A save of one new note leaves the callouts that are due for the next.
  const logs = intent.callouts.length > 0;
  const closed = logs ? story.done.findLastIndex((step) => step.closes) : -1;
  story.done.forEach((step, i) => Object.assign(step, { saved: true, logged: step.logged || i <= closed }));
  story.retracted = story.retracted.filter((step) => !logs && step.logged);
  story.intent = { ...intent, writes: [...intent.writes] };
  story.saves++;
}

function wrote(story: Story, { skipped = [], heads, path, kept }: Wrote): void {
  const write = story.intent?.writes.shift();
  if (!write) throw new Error('A write was recorded that no save had promised.');
  if (heads) {
    const run = story.heads[headsKey(write)];
    const unbroken = run?.at(-1) === heads[0] ? run : [heads[0]];
    // The first is the note as the scene found it, which is always worth keeping.
    if (unbroken.length >= HEADS_KEPT) unbroken.splice(1, 1);
    story.heads[headsKey(write)] = [...unbroken, heads[1]];
  }
  switch (write.type) {
    case 'edit':
      for (const change of write.changes.filter((c) => !skipped.some((place) => samePlace(place, c)))) {
        story.saved = withFact(story.saved, { ...write, ...change }, change.after);
      }
      return;
    case 'create':
      story.saved = withSheet(story.saved, write, write.sheet);
      return tell(story, { type: 'moved', from: write.ref, to: path ?? write.path });
    case 'trash':
      if (!kept) story.saved = withSheet(story.saved, write, undefined);
  }
}

export function tell(story: Story, entry: Entry): void {
  switch (entry.type) {
    case 'step':
    case 'undo':
    case 'redo':
      return makeMove(story, entry);
    case 'bring':
      story.saved = withSheet(story.saved, entry.note, entry.sheet);
      return amend(story, (sheets) => withSheet(sheets, entry.note, entry.sheet));
    case 'adopt':
      return entry.facts.forEach((adoption) => adopt(story, adoption));
    case 'moved':
      Object.assign(story, replaced(story, entry.from, entry.to));
      return;
    case 'drop':
      return drop(story, entry.ref);
    case 'relog':
      story.log = entry.ref;
      return;
    case 'intent':
      return promise(story, entry.intent);
    case 'wrote':
      return wrote(story, entry);
    case 'saved':
      story.intent = undefined;
      return;
    default:
      throw new Error(`An entry is of no known type: ${JSON.stringify(entry satisfies never)}`);
  }
}
