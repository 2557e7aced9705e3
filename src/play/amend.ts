// How a story takes in what was changed by hand. None of it is a step, so no undo takes it back.
import { dequal } from 'dequal/lite';
import { factAt } from '../rules/changes';
import type { Entry as ListEntry, Fact, Sheet } from '../rules/properties';
import type { Sheets } from '../rules/system';
import type { Adoption, Remark, Rewording } from './entries';
import { sameFact, sheetAt, withFact } from './facts';
import type { Story } from './story';

export function amend(story: Story, change: (sheets: Sheets) => Sheets): void {
  story.state = { ...story.state, notes: change(story.state.notes) };
  story.origin = change(story.origin);
}

export function adopt(story: Story, adoption: Adoption): void {
  const { kind, ref, fact, both } = adoption;
  const change = (sheets: Sheets) => withFact(sheets, adoption, fact);
  story.saved = change(story.saved);
  if (adoption.keepScene) return;
  const agreed = dequal(change(story.state.notes), story.state.notes);
  amend(story, change);
  if (both !== undefined) {
    story.state.notes = withFact(story.state.notes, adoption, both);
    return;
  }
  for (const step of story.done) {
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
export function reword(story: Story, rewording: Rewording): void {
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
  story.saved = change(story.saved);
  amend(story, change);
  for (const step of [...story.done, ...story.undone]) {
    step.changes = step.changes.map((mine) =>
      sameFact(mine, rewording)
        ? { ...mine, key: to, before: reworded(mine.before), after: reworded(mine.after) }
        : mine,
    );
  }
}

export function remark(story: Story, { lines, about, summary }: Remark): void {
  const cause = about && story.done.findLast(({ changes }) => changes.some((mine) => sameFact(mine, about)));
  if (cause && !cause.logged) cause.lines = [...cause.lines, ...lines];
  else story.remarks = [...story.remarks, ...lines];
  const last = story.done.at(-1);
  if (summary && last?.summary && !last.logged) last.summary = summary;
}
