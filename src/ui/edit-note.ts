import type { Log } from '../engine/log';
import type { NoteSchema, SheetOf } from '../engine/note-schema';
import type { Host } from './host';

/** Applies a rule to one note. What the rule says is logged there, or in `logNote`. */
export const editNote = <K extends NoteSchema>(
  host: Host,
  kind: K,
  path: string,
  title: string,
  rule: (sheet: SheetOf<K>, log: Log) => unknown,
  logNote = path,
) =>
  host.edit({
    title,
    notes: [[kind, path]],
    log: logNote,
    change: (sheet, log) => rule(sheet(kind, path), log),
  });
