// How a scene's history takes in what was changed by hand. None of it is a step, so no undo takes it back.
import { dequal } from 'dequal/lite';
import { factAt } from '../../engine/changes';
import type { ListEntry, Fact, Sheet } from '../../engine/note-schema';
import type { Sheets } from '../../engine/system';
import type { Adoption, Remark, Rewording } from './entries';
import { sameFact, sheetAt, withFact } from '../save/facts';
import type { History } from './history';

export function amend(history: History, change: (sheets: Sheets) => Sheets): void {
  history.state = { ...history.state, notes: change(history.state.notes) };
  history.origin = change(history.origin);
}

export function adopt(history: History, adoption: Adoption): void {
  const { kind, ref, fact, both } = adoption;
  const change = (sheets: Sheets) => withFact(sheets, adoption, fact);
  history.saved = change(history.saved);
  if (adoption.keepScene) return;
  const agreed = dequal(change(history.state.notes), history.state.notes);
  amend(history, change);
  if (both !== undefined) {
    history.state.notes = withFact(history.state.notes, adoption, both);
    return;
  }
  for (const step of history.done) {
    // Left in, the step's change would let undo take back the note's equal value.
    if (agreed && !step.saved) step.changes = step.changes.filter((mine) => !sameFact(mine, adoption));
    // Redoing the step that added this sheet must bring the edit back with it.
    step.patches = step.patches.map((patch) =>
      patch.after && dequal(patch.path, ['notes', kind, ref])
        ? { ...patch, after: sheetAt(change({ [kind]: { [ref]: patch.after as Sheet } }), adoption) }
        : patch,
    );
  }
}

/** Gives an entry its new words everywhere, so that it stays one entry, with all that the scene did to it. */
export function reword(history: History, rewording: Rewording): void {
  const { to, was, now } = rewording;
  const reworded = (fact: Fact | undefined) =>
    fact &&
    Object.fromEntries(
      Object.entries(fact as ListEntry).map(([name, value]) => [
        name,
        name in was && value === was[name] ? (now[name] ?? value) : value,
      ]),
    );
  function change(sheets: Sheets): Sheets {
    const sheet = sheetAt(sheets, rewording);
    const fact = sheet && factAt(sheet, rewording);
    return withFact(withFact(sheets, rewording, undefined), { ...rewording, key: to }, reworded(fact));
  }
  history.saved = change(history.saved);
  amend(history, change);
  for (const step of [...history.done, ...history.undone]) {
    step.changes = step.changes.map((mine) =>
      sameFact(mine, rewording)
        ? { ...mine, key: to, before: reworded(mine.before), after: reworded(mine.after) }
        : mine,
    );
  }
}

export function remark(history: History, { lines, about, summary }: Remark): void {
  const cause =
    about && history.done.findLast(({ changes }) => changes.some((mine) => sameFact(mine, about)));
  if (cause && !cause.logged) cause.lines = [...cause.lines, ...lines];
  else history.remarks = [...history.remarks, ...lines];
  const last = history.done.at(-1);
  if (summary && last?.summary && !last.logged) last.summary = summary;
}
