// Why each of a step's changes was made, from what the rule was saying when it made it.
import { dequal } from 'dequal/lite';
import { recorder, type Line, type Part } from '../../engine/log';
import { factKey, type NoteChange } from '../save/facts';
import type { StepChange } from './step';

const inWords = (parts: Part[]): Part[] =>
  parts.flatMap((part) =>
    typeof part === 'string' || 'who' in part ? part : 'gm' in part ? inWords(part.gm) : part.faces.join(' '),
  );

/** A log for a rule. `changesSoFar` gives all that the rule has changed. */
export function causeRecorder(changesSoFar: () => NoteChange[]) {
  const log = recorder();
  const say = log.say.bind(log);
  const seen = new Map<string, { after: unknown; cause?: Pick<Line, 'parts'> }>();

  function settle(): NoteChange[] {
    const changes = changesSoFar();
    const cause = log.lines.findLast(({ detail }) => !detail);
    for (const change of changes) {
      const [key, { after }] = [factKey(change), change];
      const isNew = !seen.has(key) || !dequal(seen.get(key)?.after, after);
      if (isNew) seen.set(key, { after: structuredClone(after), cause });
    }
    return changes;
  }

  log.say = (strings, ...values) => {
    settle();
    say(strings, ...values);
  };

  /** A rule may change something first, and speak afterwards. */
  const changes = (): StepChange[] =>
    settle().map((change) => {
      const cause = seen.get(factKey(change))?.cause ?? log.lines.find(({ detail }) => !detail);
      return cause ? { ...change, why: inWords(cause.parts) } : change;
    });

  return { log, changes };
}
