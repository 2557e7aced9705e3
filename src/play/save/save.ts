// The one write path. Every function here runs inside the write queue.
import { readFrontmatter } from '../../notes/yaml/frontmatter';
import { describeChange } from '../../engine/changes';
import { gm, plainText, who } from '../../engine/log';
import { blankSheet } from '../../engine/note-schema';
import { nameOf, pathOrText, type Ref } from '../../engine/ref';
import { refuse, type Sheets } from '../../engine/system';
import { dueCallouts } from '../journal/log-sections';
import type { Intent, Move, Write } from '../journal/entries';
import { kindOf, refsOf, sheetAt, type Note, type NoteChange } from './facts';
import { about, blaming, NoteFailure } from '../failure';
import { adoptEdits, followNewNotes, readPeople, type Follower } from './follow';
import { merge, type Conflict } from './merge';
import { notesToMake, planCreation, planWrites, type Workbench } from './plan-writes';
import type { Texts } from './read-notes';
import { previewMove } from '../journal/history';
import { appendLog, carryOut } from './write';

export interface Scribe extends Follower {
  /** Resolves once all that was recorded is in the journal. */
  flush(): Promise<void>;
  /** Finishes the broken-off saves that share a note with this scene. Gives the way to list the notes still held up. */
  finishOthers(): Promise<() => NoteFailure[]>;
  /** The next write may have landed already, since the plugin stopped in the middle of this save. */
  inDoubt: boolean;
}

const listed = ({ kinds }: Workbench, changes: NoteChange[]): string =>
  changes
    .map((c) => `${pathOrText(c.ref)} (${plainText(describeChange(kindOf(kinds, c), c), nameOf)})`)
    .join('; ');

export class Conflicts extends Error {
  constructor(
    bench: Workbench,
    readonly conflicts: Conflict[],
  ) {
    super(`A conflict: the note changed too, so this was not written: ${listed(bench, conflicts)}.`);
  }
}

function pathsOf(scribe: Scribe): string[] {
  const { saved, log } = scribe.history();
  return [...refsOf(saved), ...(log ? [log] : [])];
}

/** A note that stayed after an undo is used again when the rules make its like, or there would be two. */
function reuseKept(scribe: Scribe): void {
  for (const note of notesToMake(scribe.kinds, scribe.history(), scribe.history().state.notes)) {
    const { kept, made, saved, state } = scribe.history();
    const isFree = (ref: Ref) => !sheetAt(state.notes, { ...note, ref }) && scribe.vault.exists(ref);
    const path = kept.find((ref) => made[ref] === nameOf(note.ref) && isFree(ref));
    const sheet = path && sheetAt(saved, { ...note, ref: path });
    if (sheet) scribe.record({ type: 'attach', note, path, sheet });
  }
}

/** The writes that would bring the notes to `scene`. Throws if any note can't take its own. */
function check(scribe: Scribe, scene: Sheets, texts: Texts): Write[] {
  const history = scribe.history();
  const { conflicts, failures } = merge(scribe, scribe.kinds, history.saved, scene, texts);
  const blocking = failures.find(({ ref }) => !history.dropped.includes(ref));
  if (blocking) throw blocking;
  if (conflicts.length) throw new Conflicts(scribe, conflicts);
  const logText = history.log && texts.get(history.log);
  if (history.log && typeof logText === 'string') about(history.log, () => readFrontmatter(logText));
  const fit = new Map([...texts].filter(([path]) => !failures.some(({ ref }) => ref === path)));
  return planWrites(scribe, history, scene, fit);
}

/** Makes the next write of the promised save. Says whether every fact in it could be written. */
async function writeNext(scribe: Scribe): Promise<boolean> {
  const history = scribe.history();
  const { writes: [write] = [], callouts = [] } = history.intent ?? {};
  if (!write) {
    const { log } = history;
    if (log && callouts.length) await appendLog(scribe, log).catch(blaming(log));
    scribe.record({ type: 'saved' });
    return true;
  }
  // The note may be renamed during the write.
  const refNow = () => scribe.history().intent?.writes[0]?.ref ?? write.ref;
  const isOptional = history.dropped.includes(write.ref);
  const wrote = await carryOut(scribe, history, write, scribe.inDoubt).catch((error: unknown) => {
    if (!isOptional) throw new NoteFailure(write.type === 'create' ? write.path : refNow(), error);
  });
  const ref = refNow();
  scribe.inDoubt = false;
  scribe.record(wrote ?? { type: 'drop', ref });
  if (wrote?.kept) {
    const parts = [gm`${who(ref)} stays, because it was written in after the scene made it.`];
    scribe.record({ type: 'remark', lines: [{ parts }] });
  }
  return !wrote?.skipped?.length && !wrote?.kept;
}

/** Finishes the promised save, if there is one. Says whether that left nothing more to save. */
export async function finish(scribe: Scribe): Promise<boolean> {
  let whole = true;
  while (scribe.history().intent) {
    await scribe.flush();
    const { intent, log } = scribe.history();
    await scribe.vault.saveEditors([intent?.writes[0]?.ref ?? log ?? '']);
    const deleted = () => scribe.history().deleted;
    if (!(await readPeople(scribe, deleted, () => writeNext(scribe)))) whole = false;
  }
  scribe.inDoubt = false;
  await scribe.flush();
  return whole;
}

function promiseAndFinish(scribe: Scribe, { writes, callouts }: Intent): Promise<boolean> {
  const intent = { writes, callouts: callouts.map(({ id, title }) => ({ id, title })) };
  scribe.record({ type: 'intent', intent });
  return finish(scribe);
}

/** Works on the notes as they are now, with any unsaved typing, once the scene has adopted what it can. */
async function caughtUp(scribe: Scribe, work: (texts: Texts) => Promise<void>): Promise<void> {
  await finish(scribe);
  const blocked = await scribe.finishOthers();
  await scribe.vault.saveEditors(pathsOf(scribe));
  followNewNotes(scribe);
  reuseKept(scribe);
  return readPeople(
    scribe,
    () => pathsOf(scribe),
    (texts) => {
      for (const failure of blocked()) texts.set(failure.ref, failure);
      adoptEdits(scribe, texts);
      return work(texts);
    },
  );
}

async function saveRead(scribe: Scribe, texts: Texts): Promise<void> {
  const history = scribe.history();
  const writes = check(scribe, history.state.notes, texts);
  const callouts = dueCallouts(history);
  if (!writes.length && !callouts.length) return scribe.flush();
  // A hand edit that slipped in between two writes needs a new merge, which asks about it.
  if (!(await promiseAndFinish(scribe, { writes, callouts }))) await save(scribe);
}

export const save = (scribe: Scribe): Promise<void> => caughtUp(scribe, (texts) => saveRead(scribe, texts));

/** Makes a move on the notes as they are now, and only if the save that it needs can go ahead. */
export const attempt = (scribe: Scribe, choose: () => Move, saves: (move: Move) => boolean): Promise<void> =>
  caughtUp(scribe, (texts) => {
    const move = choose();
    const { state, met } = previewMove(scribe.history(), move);
    if (met.length) refuse(`That would take back a later change: ${listed(scribe, met)}.`);
    const saving = saves(move);
    if (saving) check(scribe, state.notes, texts);
    scribe.record(move);
    if (!saving) return scribe.flush();
    return scribe.history().kept.length ? save(scribe) : saveRead(scribe, texts);
  });

/** Gives a sheet without a note, such as a quick NPC's, the note at `existing`, or else a new one. */
export async function giveNote(scribe: Scribe, note: Note, existing?: string): Promise<void> {
  await finish(scribe);
  const history = scribe.history();
  const sheet = sheetAt(history.state.notes, note);
  if (!sheet || sheetAt(history.saved, note)) return;
  if (existing && !refsOf(history.state.notes).includes(existing)) {
    // Whatever the note already says is then merged, as an edit by hand is.
    scribe.record({ type: 'attach', note, path: existing, sheet: blankSheet(kindOf(scribe.kinds, note)) });
    return save(scribe);
  }
  await promiseAndFinish(scribe, { writes: [planCreation(scribe, history, note, sheet)], callouts: [] });
}
