// The one write path. Every function here runs inside the write queue.
import { readFrontmatter } from '../notes/frontmatter';
import { describeChange } from '../rules/changes';
import { gm, plainText, who } from '../rules/log';
import { blankSheet } from '../rules/properties';
import { nameOf, pathOrText, type Ref } from '../rules/ref';
import { refuse, type Sheets } from '../rules/system';
import { dueCallouts } from './chronicle';
import type { Intent, Move, Write } from './entries';
import { kindOf, refsOf, sheetAt, type Note, type NoteChange } from './facts';
import { about, blaming, NoteFailure } from './failure';
import { adoptEdits, followNewNotes, readPeople, type Follower } from './follow';
import { merge, type Conflict } from './merge';
import { notesToMake, planCreation, planWrites, type Workbench } from './plan';
import type { Texts } from './read-notes';
import { foresee } from './story';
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
  const { saved, log } = scribe.story();
  return [...refsOf(saved), ...(log ? [log] : [])];
}

/** A note that stayed after an undo is used again when the rules make its like, or there would be two. */
function reuseKept(scribe: Scribe): void {
  for (const note of notesToMake(scribe.kinds, scribe.story(), scribe.story().state.notes)) {
    const { kept, made, saved, state } = scribe.story();
    const isFree = (ref: Ref) => !sheetAt(state.notes, { ...note, ref }) && scribe.vault.exists(ref);
    const path = kept.find((ref) => made[ref] === nameOf(note.ref) && isFree(ref));
    const sheet = path && sheetAt(saved, { ...note, ref: path });
    if (sheet) scribe.record({ type: 'attach', note, path, sheet });
  }
}

/** The writes that would bring the notes to `scene`. Throws if any note can't take its own. */
function check(scribe: Scribe, scene: Sheets, texts: Texts): Write[] {
  const story = scribe.story();
  const { conflicts, failures } = merge(scribe, scribe.kinds, story.saved, scene, texts);
  const blocking = failures.find(({ ref }) => !story.dropped.includes(ref));
  if (blocking) throw blocking;
  if (conflicts.length) throw new Conflicts(scribe, conflicts);
  const logText = story.log && texts.get(story.log);
  if (story.log && typeof logText === 'string') about(story.log, () => readFrontmatter(logText));
  const fit = new Map([...texts].filter(([path]) => !failures.some(({ ref }) => ref === path)));
  return planWrites(scribe, story, scene, fit);
}

/** Makes the next write of the promised save. Says whether every fact in it could be written. */
async function writeNext(scribe: Scribe): Promise<boolean> {
  const story = scribe.story();
  const { writes: [write] = [], callouts = [] } = story.intent ?? {};
  if (!write) {
    const { log } = story;
    if (log && callouts.length) await appendLog(scribe, log).catch(blaming(log));
    scribe.record({ type: 'saved' });
    return true;
  }
  // The note may be renamed during the write.
  const refNow = () => scribe.story().intent?.writes[0]?.ref ?? write.ref;
  const isOptional = story.dropped.includes(write.ref);
  const wrote = await carryOut(scribe, story, write, scribe.inDoubt).catch((error: unknown) => {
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
  while (scribe.story().intent) {
    await scribe.flush();
    const { intent, log } = scribe.story();
    await scribe.vault.saveEditors([intent?.writes[0]?.ref ?? log ?? '']);
    const deleted = () => scribe.story().deleted;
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
  const story = scribe.story();
  const writes = check(scribe, story.state.notes, texts);
  const callouts = dueCallouts(story);
  if (!writes.length && !callouts.length) return scribe.flush();
  // A hand edit that slipped in between two writes needs a new merge, which asks about it.
  if (!(await promiseAndFinish(scribe, { writes, callouts }))) await save(scribe);
}

export const save = (scribe: Scribe): Promise<void> => caughtUp(scribe, (texts) => saveRead(scribe, texts));

/** Makes a move on the notes as they are now, and only if the save that it needs can go ahead. */
export const attempt = (scribe: Scribe, choose: () => Move, saves: (move: Move) => boolean): Promise<void> =>
  caughtUp(scribe, (texts) => {
    const move = choose();
    const { state, met } = foresee(scribe.story(), move);
    if (met.length) refuse(`That would take back a later change: ${listed(scribe, met)}.`);
    const saving = saves(move);
    if (saving) check(scribe, state.notes, texts);
    scribe.record(move);
    if (!saving) return scribe.flush();
    return scribe.story().kept.length ? save(scribe) : saveRead(scribe, texts);
  });

/** Gives a sheet without a note, such as a quick NPC's, the note at `existing`, or else a new one. */
export async function giveNote(scribe: Scribe, note: Note, existing?: string): Promise<void> {
  await finish(scribe);
  const story = scribe.story();
  const sheet = sheetAt(story.state.notes, note);
  if (!sheet || sheetAt(story.saved, note)) return;
  if (existing && !refsOf(story.state.notes).includes(existing)) {
    // Whatever the note already says is then merged, as an edit by hand is.
    scribe.record({ type: 'attach', note, path: existing, sheet: blankSheet(kindOf(scribe.kinds, note)) });
    return save(scribe);
  }
  await promiseAndFinish(scribe, { writes: [planCreation(scribe, story, note, sheet)], callouts: [] });
}
