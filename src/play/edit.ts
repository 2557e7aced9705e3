// An edit outside a scene is a scene of one step, so that it shares a scene's write path.
import type { Log } from '../rules/log';
import type { Kind, SheetOf } from '../rules/properties';
import type { Table } from '../rules/system';
import { blaming, MISSING } from './failure';
import { readNote, readPlayable, readSheets } from './read-notes';
import type { Cast, Scenes } from './scenes';
import type { Office } from './session';
import type { Rule } from './step';

export interface Edit {
  /** Names it in the list of scenes, should its save break off. */
  title: string;
  notes: Cast;
  /** A note to append what `change` says to, as a callout with the title. */
  log?: string;
  /** Goes ahead though the notes have problems. For edits that set a value and compute nothing. */
  lenient?: boolean;
  change: (sheet: <K extends Kind>(kind: K, path: string) => SheetOf<K>, log: Log) => void;
}

/** It has no rules of its own: each edit brings one. */
export const editSystem = (kinds: Kind[]) => ({
  id: 'edit',
  name: 'Edit',
  kinds,
  needs: () => 'An unfinished save',
  apply() {},
});

/** Changes notes at once. Resolves, once they are saved, to the way to undo it. */
export async function makeEdit(
  office: Office,
  scenes: Scenes,
  { title, notes, log, lenient, change }: Edit,
): Promise<() => Promise<void>> {
  const read = async (kind: Kind, path: string) =>
    lenient ? (await readNote(office, kind, path)).sheet : readPlayable(office, kind, path);
  const saved = await office.queue(() => readSheets(notes, read));
  const move = scenes.beginFleeting({ title, log: log ?? null, saved, state: { notes: saved } });
  const rule: Rule<Table> = (state, said) => {
    const sheet = <K extends Kind>(kind: K, path: string) =>
      (state.notes[kind.id]?.[path] ?? blaming(path)(MISSING)) as SheetOf<K>;
    change(sheet, said);
    said.close(title);
  };
  await move(({ awaited }) => awaited.play(rule));
  return () => move(({ awaited }) => awaited.undo());
}
