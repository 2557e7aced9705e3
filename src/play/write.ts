// Carries out a promised save. Values are absolute and checked inside each write, so none is applied twice.
import { dequal } from 'dequal/lite';
import { editSheet } from '../notes/edit-sheet';
import { readFrontmatter, splitNote } from '../notes/frontmatter';
import { appendCallout, type Callout } from '../notes/log-callout';
import { factAt, type Change } from '../rules/changes';
import type { Fact } from '../rules/properties';
import { nameOf } from '../rules/ref';
import type { Write, Wrote } from './entries';
import { kindOf } from './facts';
import { MISSING } from './failure';
import { changedHead, digest, formerHeads, headChange } from './heads';
import { placeAsRead } from './merge';
import type { Workbench } from './plan';
import { parseNote } from './read-notes';
import { headsKey, type Story } from './story';
import { folderOf, freePath, type Vault } from './vault';

const OUR_CALLOUT = /^> \[!intrigue\].*\n(?:>.*\n)*\n\^intrigue-\S+$/gm;

/** A write can fail after its text has reached the disk. Reported as failed, it would be made twice. */
async function unlessLanded(vault: Vault, path: string, text: string | undefined, error: unknown) {
  if (text === undefined || (await vault.read(path).catch(() => undefined)) !== text) throw error;
}

async function change(vault: Vault, path: string, edit: (text: string) => string): Promise<void> {
  let edited: string | undefined;
  await vault
    .process(path, (text) => (edited = edit(text)))
    .catch((error: unknown) => unlessLanded(vault, path, edited, error));
}

const make = (vault: Vault, path: string, text: string) =>
  vault.create(path, text).catch((error: unknown) => unlessLanded(vault, path, text, error));

function withCallouts(bench: Workbench, path: string, text: string, callouts: Callout[]): string {
  // A note with broken YAML is never written.
  readFrontmatter(text);
  return callouts.reduce((note, callout) => appendCallout(note, callout, bench.context(path)), text);
}

async function edit(bench: Workbench, story: Story, write: Write & { type: 'edit' }, again: boolean) {
  const { ref, changes, restore } = write;
  if (!bench.vault.exists(ref)) throw new Error(MISSING);
  const kind = kindOf(bench.kinds, write);
  const { writes = [], callouts = [] } = story.intent ?? {};
  const wrote: Wrote = { type: 'wrote' };

  function withFacts(text: string): string {
    const { sheet } = parseNote(bench, kind, ref, text);
    const holds = (change: Change, fact?: Fact) =>
      dequal(factAt(sheet, placeAsRead(kind, change, fact)), fact);
    const due = changes.filter((change) => holds(change, change.before));
    // A fact that was edited since the merge is left alone, and the next merge asks about it.
    wrote.skipped = changes
      .filter((change) => !due.includes(change) && !(again && holds(change, change.after)))
      .map(({ property, key }) => ({ property, key }));
    if (!due.length) return text;
    const { head, body } = splitNote(text);
    const edited =
      restore?.from === digest(head)
        ? changedHead(head, restore) + body
        : editSheet(text, kind, due, bench.context(ref));
    wrote.head = headChange(head, splitNote(edited).head);
    return edited;
  }

  if (ref === story.log && writes.length === 1 && callouts.length) wrote.logged = true;
  await change(bench.vault, ref, (text) =>
    wrote.logged ? withCallouts(bench, ref, withFacts(text), callouts) : withFacts(text),
  );
  return wrote;
}

async function create(bench: Workbench, write: Write & { type: 'create' }, again: boolean): Promise<Wrote> {
  const { vault } = bench;
  const factsIn = (text: string) => parseNote(bench, kindOf(bench.kinds, write), write.path, text).sheet;
  // By its facts, since the GM or another plugin may have added to it since.
  const landed =
    again && vault.exists(write.path) && dequal(factsIn(await vault.read(write.path)), factsIn(write.text));
  const path = landed ? write.path : freePath(vault, folderOf(write.path), nameOf(write.path));
  if (!landed) await make(vault, path, write.text);
  return { type: 'wrote', path, head: headChange('', splitNote(write.text).head) };
}

/** Takes back a note that play made. One that the GM has written in since is theirs, and stays. */
async function trash({ vault, kinds }: Workbench, story: Story, write: Write): Promise<Wrote> {
  if (vault.exists(write.ref)) {
    const { head, body } = splitNote(await vault.read(write.ref));
    const ours = formerHeads(story.heads[headsKey(write)], head)[0] === '';
    const words = body.replace(OUR_CALLOUT, '').trim();
    if (!ours || words !== kindOf(kinds, write).made?.body.trim()) return { type: 'wrote', kept: true };
    await vault.moveToTrash(write.ref);
  }
  return { type: 'wrote' };
}

/** `again` says that this write was under way when a save broke off, so it may have landed. */
export function carryOut(bench: Workbench, story: Story, write: Write, again: boolean): Promise<Wrote> {
  switch (write.type) {
    case 'edit':
      return edit(bench, story, write, again);
    case 'create':
      return create(bench, write, again);
    case 'trash':
      return trash(bench, story, write);
  }
}

/** Makes the log's note if it has never existed. One that has gone may only have been renamed. */
export async function appendLog(bench: Workbench, { hadLog }: Story, path: string, callouts: Callout[]) {
  const logged = (text: string) => withCallouts(bench, path, text, callouts);
  if (bench.vault.exists(path)) return change(bench.vault, path, logged);
  if (hadLog) throw new Error(MISSING);
  await make(bench.vault, path, logged(''));
}
