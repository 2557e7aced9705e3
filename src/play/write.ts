// Carries out a promised save. Values are absolute and checked inside each write, so none is applied twice.
import { dequal } from 'dequal/lite';
import { editSheet } from '../notes/edit-sheet';
import { readFrontmatter, splitNote } from '../notes/frontmatter';
import { appendCallout, type Callout } from '../notes/log-callout';
import { factAt, type Change } from '../rules/changes';
import type { Fact } from '../rules/properties';
import { nameOf } from '../rules/ref';
import { kindOf } from './facts';
import { MISSING } from './failure';
import { placeAsRead } from './merge';
import type { Workbench } from './plan';
import { parseNote } from './read-notes';
import { headsKey, type Story, type Write, type Wrote } from './story';
import { folderOf, freePath } from './vault';

async function edit(bench: Workbench, write: Write & { type: 'edit' }, again: boolean): Promise<Wrote> {
  const { ref, changes, restore } = write;
  if (!bench.vault.exists(ref)) throw new Error(MISSING);
  const kind = kindOf(bench.kinds, write);
  const wrote: Wrote = { type: 'wrote' };
  await bench.vault.saveEditors([ref]);
  await bench.vault.process(ref, (text) => {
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
      head === restore?.from ? restore.to + body : editSheet(text, kind, due, bench.context(ref));
    wrote.heads = [head, splitNote(edited).head];
    return edited;
  });
  return wrote;
}

async function create(bench: Workbench, write: Write & { type: 'create' }, again: boolean): Promise<Wrote> {
  const { vault } = bench;
  const factsIn = (text: string) => parseNote(bench, kindOf(bench.kinds, write), write.path, text).sheet;
  // By its facts, since the GM or another plugin may have added to it since.
  const landed =
    again && vault.exists(write.path) && dequal(factsIn(await vault.read(write.path)), factsIn(write.text));
  const path = landed ? write.path : freePath(vault, folderOf(write.path), nameOf(write.path));
  if (!landed) await vault.create(path, write.text);
  return { type: 'wrote', path, heads: ['', splitNote(write.text).head] };
}

/** Takes back a note that play made. One that the GM has written in since is theirs, and stays. */
async function trash({ vault, kinds }: Workbench, story: Story, write: Write): Promise<Wrote> {
  if (vault.exists(write.ref)) {
    await vault.saveEditors([write.ref]);
    const { head, body } = splitNote(await vault.read(write.ref));
    const heads = story.heads[headsKey(write)];
    const ours = heads?.[0] === '' && heads.at(-1) === head;
    if (!ours || body.trim() !== kindOf(kinds, write).made?.body.trim()) return { type: 'wrote', kept: true };
    await vault.moveToTrash(write.ref);
  }
  return { type: 'wrote' };
}

/** `again` says that this write was under way when a save broke off, so it may have landed. */
export function carryOut(bench: Workbench, story: Story, write: Write, again: boolean): Promise<Wrote> {
  switch (write.type) {
    case 'edit':
      return edit(bench, write, again);
    case 'create':
      return create(bench, write, again);
    case 'trash':
      return trash(bench, story, write);
  }
}

export async function appendLog(bench: Workbench, path: string, callouts: Callout[]): Promise<void> {
  const logged = (text: string) => {
    // A note with broken YAML is never written.
    readFrontmatter(text);
    return callouts.reduce((note, callout) => appendCallout(note, callout, bench.context(path)), text);
  };
  if (!bench.vault.exists(path)) return bench.vault.create(path, logged(''));
  await bench.vault.saveEditors([path]);
  await bench.vault.process(path, logged);
}
