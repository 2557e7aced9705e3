import { plainText } from '../../../src/engine/log';
import { nameOf } from '../../../src/engine/ref';
import { NOTES, table } from '../tally';

export const SESSION = 'Sessions/Session 1.md';

/** A scene at the table, in the campaign's first session. Ann has Bond 2 with Bo. */
export async function inSession(notes = NOTES) {
  const found = await table(notes);
  const { vault } = found;
  const { process } = vault;
  // As in the app, the index hears of our own writes at once.
  vault.process = (path, change) => process(path, change).finally(() => found.core.reindex(path));
  await found.core.startSession(SESSION);
  return found;
}

export const words = (parts) => plainText(parts, nameOf);

/** A note's timeline, a sentence for each change. */
export const told = async (core, path) =>
  (await core.record.timeline(path)).map(({ what, why }) =>
    words(why.length ? [...what, ' · ', ...why] : what),
  );

/** Changes a note as the GM or another program would. */
export function rewrite({ vault, core }, path, change) {
  vault.files.set(path, change(vault.files.get(path)));
  core.indexed(path, vault.files.get(path));
}
