// How long each loose end has been open, from the record.
import { plural } from '../../engine/log';
import type { NoteSchema } from '../../engine/note-schema';
import type { Recorded } from '../record/read-record';
import { dayOf, type Session } from '../record/sessions';
import { changesAt } from '../record/timeline';
import type { LooseEnd } from './loose-ends';

/** A number rose from nothing, or an entry came or turned a flag, as a Bond does when it is strained. */
const opens = ({ before, after }: Recorded): boolean =>
  !before || Object.values(after ?? {}).some((value) => typeof value === 'boolean');

/** Something that was typed into its note, or is older than the record, has no age. */
export function ageOf(kinds: NoteSchema[], end: LooseEnd, changes: Recorded[], current?: Session): string {
  const { session, at } = changesAt(kinds, changes, end.holder, end).findLast(opens) ?? {};
  if (!session || !current) return at ? `Since ${dayOf(at)}` : '';
  const age = current.number - session.number;
  return age > 0 ? `${plural(age, 'session')} old` : 'This session';
}
