// Which lines a save adds to the record. They follow from the steps' changes, and are checked against the writes.
import { dequal } from 'dequal/lite';
import { factAt } from '../../engine/changes';
import type { Part } from '../../engine/log';
import type { Fact } from '../../engine/note-schema';
import type { Ref } from '../../engine/ref';
import { lineId } from '../../notes/markdown/record-lines';
import { causeOf } from '../journal/causes';
import type { Write } from '../journal/entries';
import type { History, TakenStep } from '../journal/history';
import type { StepChange } from '../journal/step';
import { createGroups } from '../groups';
import { factKey, samePlace, sheetAt, type NoteChange } from '../save/facts';
import { SESSION_LIMITS } from './sessions';

/** When a save was made, and in which session. */
export interface Stamp {
  at: number;
  session?: Ref;
}

/** A change that has its line. The making of a note has `''` for its property. */
export interface Entered extends NoteChange {
  id: string;
  why?: Part[];
  session?: Ref;
  /** How many steps it stands for. Once one of them is undone, so is the line. */
  steps: number;
}

export interface DueLine extends Entered {
  isUndone?: true;
  /** The title of the callout that tells of it. */
  round?: string;
}

let latest = 0;

/** Lines are ordered by their time, so no two saves have the same. */
export const timeOfSave = (): number => (latest = Math.max(Date.now(), latest + 1));

interface Made {
  step: TakenStep;
  change: StepChange;
  round?: string;
}

/** The last of these changes that lead from one value to the other without a break. */
function chain(made: Made[], from: Fact | undefined, to: Fact | undefined): Made[] | undefined {
  let found = dequal(from, to) ? [] : undefined;
  let value = to;
  for (let i = made.length - 1; i >= 0 && dequal(made[i]?.change.after, value); i--) {
    value = made[i]?.change.before;
    if (dequal(value, from)) found = made.slice(i) as never;
  }
  return found;
}

function madeIn({ done }: History): Made[] {
  const all: Made[] = [];
  let round: string | undefined;
  for (const step of done.toReversed()) {
    round = step.closes ?? round;
    for (const change of step.changes.toReversed())
      if (change.property !== SESSION_LIMITS) all.push({ step, change, round });
  }
  return all.reverse();
}

/** The lines of a save with these writes. The history is told of them, so that each is due only once. */
export function enterChanges(history: History, writes: Write[], { at, session }: Stamp): DueLine[] {
  const made = madeIn(history);
  const byLine = createGroups<Made>();
  for (const each of made) if (each.change.line) byLine.add(each.change.line, each);
  const writeTo = ({ kind, ref }: NoteChange) =>
    writes.find((write) => write.kind === kind && write.ref === ref);
  const undone = history.entered
    .filter((line) =>
      line.property ? byLine.of(line.id).length < line.steps : writeTo(line)?.type === 'trash',
    )
    .reverse();
  const standing = history.entered.filter((line) => !undone.includes(line));
  const ids = new Set(standing.map(({ id }) => id));

  // For each fact, what was done to it since its last line.
  const fresh = new Map<string, Made[]>();
  for (const each of made) {
    const key = factKey(each.change);
    fresh.set(key, ids.has(each.change.line ?? '') ? [] : [...(fresh.get(key) ?? []), each]);
  }

  const runs = new Map<Made, { run: Made[]; before?: Fact; after?: Fact }>();
  for (const [key, since] of fresh) {
    const last = since.at(-1);
    const [saved, sheet] = [history.saved, history.state.notes].map(
      (all) => last && sheetAt(all, last.change),
    );
    if (!last || !saved || !sheet) continue;
    const [write, after] = [writeTo(last.change), factAt(sheet, last.change)];
    const isWritten =
      write?.type === 'edit' && write.changes.some((change) => samePlace(change, last.change));
    let before = factAt(saved, last.change);
    // Its note is left out of this save.
    if (!isWritten && !dequal(before, after)) continue;
    for (const line of undone) if (factKey(line) === key && dequal(line.after, before)) before = line.before;
    const steps = chain(since, before, after);
    // After a conflict, what is written is not what the steps did, and one line stands for them all.
    if (!steps) runs.set(last, { run: since, before, after });
    else for (const each of steps) runs.set(each, { ...each.change, run: [each] });
  }

  const lines: DueLine[] = [];
  const enter = (line: Omit<DueLine, 'id'>) => lines.push({ ...line, id: lineId(at, lines.length), session });
  for (const { type, kind, ref } of writes)
    if (type === 'create') enter({ kind, ref, property: '', steps: 0, round: made.at(-1)?.round });
  for (const each of made) {
    const found = runs.get(each);
    if (!found) continue;
    const { run, before, after } = found;
    for (const { step, change } of run) {
      const marked = { ...change, line: lineId(at, lines.length) };
      step.changes = step.changes.map((other) => (other === change ? marked : other));
    }
    enter({
      ...each.change,
      why: causeOf(each.change, each.step),
      before,
      after,
      steps: run.length,
      round: each.round,
    });
  }
  history.entered = [...standing, ...lines];
  return [...undone.map((line) => ({ ...line, isUndone: true as const })), ...lines];
}
