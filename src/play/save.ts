// The one write path. Every function here runs inside the write queue.
import { readFrontmatter } from '../notes/frontmatter';
import { describeChange } from '../rules/changes';
import { plainText } from '../rules/log';
import { nameOf, pathOrText, type Ref } from '../rules/ref';
import type { Sheets } from '../rules/system';
import { dueCallouts } from './chronicle';
import { kindOf, notesOf, type NoteChange } from './facts';
import { about, blaming } from './failure';
import { merge, type Conflict } from './merge';
import { planWrites, type Workbench } from './plan';
import { readTexts, type Texts } from './read-notes';
import { foresee, type Entry, type Intent, type Move, type Story } from './story';
import { appendLog, carryOut } from './write';

export interface Scribe extends Workbench {
  story(): Story;
  record(entry: Entry): void;
  /** Resolves once all that was recorded is in the journal. */
  flush(): Promise<void>;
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

/** Takes hand edits of these notes into the scene, where the scene hasn't changed the same fact. */
export async function adoptEdits(scribe: Scribe, paths: Ref[]): Promise<Texts> {
  const texts = await readTexts(scribe.vault, paths);
  const { saved, state, intent } = scribe.story();
  // Half a save looks just like hand edits.
  if (intent) return texts;
  const { adoptions } = merge(scribe, scribe.kinds, saved, state.notes, texts);
  if (adoptions.length) scribe.record({ type: 'adopt', facts: adoptions });
  return texts;
}

const pathsOf = ({ saved, log }: Story) => [...notesOf(saved).map(({ ref }) => ref), ...(log ? [log] : [])];

/** Reads every note of the scene, with any unsaved typing, and adopts what it can. */
async function catchUp(scribe: Scribe): Promise<Texts> {
  await finish(scribe);
  await scribe.vault.saveEditors(pathsOf(scribe.story()));
  return adoptEdits(scribe, pathsOf(scribe.story()));
}

/** Whether a note was renamed during the read, and so would miss the save. */
const missesNote = (scribe: Scribe, texts: Texts) => pathsOf(scribe.story()).some((path) => !texts.has(path));

/** The writes that would bring the notes to `scene`. Throws if any note can't take its own. */
function check(scribe: Scribe, scene: Sheets, texts: Texts) {
  const story = scribe.story();
  const { conflicts, failures } = merge(scribe, scribe.kinds, story.saved, scene, texts);
  if (failures[0]) throw failures[0];
  if (conflicts.length) throw new Conflicts(scribe, conflicts);
  const logText = story.log && texts.get(story.log);
  if (story.log && typeof logText === 'string') about(story.log, () => readFrontmatter(logText));
  return planWrites(scribe, story, scene, texts);
}

/** Finishes the promised save, if there is one. Says whether every fact in it could be written. */
export async function finish(scribe: Scribe, again = true): Promise<boolean> {
  let whole = true;
  while (scribe.story().intent) {
    await scribe.flush();
    const story = scribe.story();
    const { writes: [write] = [], callouts = [] } = story.intent ?? {};
    if (write) {
      const path = write.type === 'create' ? write.path : write.ref;
      const wrote = await carryOut(scribe, story, write, again).catch(blaming(path));
      whole &&= !wrote.skipped?.length;
      again = false;
      scribe.record(wrote);
    } else {
      if (story.log && callouts.length)
        await appendLog(scribe, story.log, callouts).catch(blaming(story.log));
      scribe.record({ type: 'saved' });
    }
  }
  await scribe.flush();
  return whole;
}

export function promiseAndFinish(scribe: Scribe, intent: Intent): Promise<boolean> {
  scribe.record({ type: 'intent', intent });
  return finish(scribe, false);
}

export async function save(scribe: Scribe): Promise<void> {
  const texts = await catchUp(scribe);
  if (missesNote(scribe, texts)) return save(scribe);
  const story = scribe.story();
  const writes = check(scribe, story.state.notes, texts);
  const callouts = story.log ? dueCallouts(story) : [];
  if (!writes.length && !callouts.length) return scribe.flush();
  // A hand edit that slipped in between two writes needs a new merge, which asks about it.
  if (!(await promiseAndFinish(scribe, { writes, callouts }))) await save(scribe);
}

/** Makes a move on the notes as they are now, and only if the save that it needs can go ahead. */
export async function attempt(
  scribe: Scribe,
  choose: () => Move,
  saves: (move: Move) => boolean,
): Promise<void> {
  const texts = await catchUp(scribe);
  if (missesNote(scribe, texts)) return attempt(scribe, choose, saves);
  const move = choose();
  const { state, met } = foresee(scribe.story(), move);
  if (met.length) throw new Error(`That would take back an edit made by hand: ${listed(scribe, met)}.`);
  const saving = saves(move);
  if (saving) check(scribe, state.notes, texts);
  scribe.record(move);
  await (saving ? save(scribe) : scribe.flush());
}
