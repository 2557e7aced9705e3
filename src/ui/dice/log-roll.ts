import { readResult } from '../../notes/rolls/kept-roll';
import { explain } from '../../play/failure';
import { isOver } from '../../play/journal/history';
import type { Log } from '../../engine/log';
import { isUnwritten, pathOrText } from '../../engine/ref';
import { pathIn } from '../../play/vault';
import type { Host } from '../host';

/** Adds a roll to the running scene's log, or else to a note that the GM picks. Resolves to whether it did. */
export async function logRoll(
  host: Host,
  { expression, result, note }: { expression: string; result: string; note: string },
): Promise<boolean> {
  const { dice, total, verdict } = readResult(result);
  // The log can't show which dice were successes here, and the total says how many were.
  const faces = dice.map(({ face, spent }) => (spent ? `(${face})` : face)).join(' ');
  const speak = (log: Log) =>
    log.say`Rolled ${expression.replace(/\[\[|\]\]/g, '')}: ${faces && `${faces} = `}${total}${verdict ? `, ${verdict}` : ''}.`;

  const scene = host.activeScene();
  if (scene && !isOver(scene.history())) {
    try {
      scene.say(speak);
    } catch (error) {
      host.notify(explain(error));
      return false;
    }
    host.notify(`Added to the log of “${scene.history().title}”. The scene’s undo takes it back.`);
    return true;
  }

  const picked = await host.pickNote({
    placeholder: 'Add the roll to which note?',
    near: note,
    orNew: 'New note',
  });
  if (!picked) return false;
  const folder = host.folderNear(note, host.settings().sceneFolder);
  const log = isUnwritten(picked) ? pathIn(folder, `${pathOrText(picked)}.md`) : picked;
  return host.edit({ title: 'Dice roll', notes: [], log, change: (_, said) => speak(said) });
}
