import { readResult } from '../../notes/rolls/kept-roll';
import { explain } from '../../play/failure';
import { isOver } from '../../play/journal/history';
import { who, type Log, type Part } from '../../engine/log';
import { replaceLinks } from '../../notes/markdown/links';
import { isUnwritten, pathOrText } from '../../engine/ref';
import { pathIn } from '../../play/vault';
import type { Host } from '../host';
import { plainWords } from './rolling';
import type { Rolled } from './tray-rolls.svelte';

export function sceneForLog(host: Host) {
  const scene = host.activeScene();
  return scene && !isOver(scene.history()) ? scene : undefined;
}

function inWords(host: Host, { name, request, shown, note }: Rolled): Part[] {
  const asked = request ? `Rolled ${name.replace(/\[\[|\]\]/g, '')}:` : name;
  if (shown.totals) {
    // Between these marks is a link, which the log writes as its own.
    const marked = replaceLinks(shown.result, ({ path }) => `\0${host.resolver.resolve(path, note())}\0`);
    return [`${asked} `, ...marked.split('\0').map((part, i) => (i % 2 ? who(part) : plainWords(part)))];
  }
  const { dice, total, verdict } = readResult(shown.result);
  // The log can't show which dice were successes here, and the total says how many were.
  const faces = dice.map(({ face, spent }) => (spent ? `(${face})` : face)).join(' ');
  return [`${asked} ${faces && `${faces} = `}${total}${verdict ? `, ${verdict}` : ''}.`];
}

/** Adds a roll to the running scene's log, or else to a note that the GM picks. Resolves to whether it did. */
export async function logRoll(host: Host, rolled: Rolled): Promise<boolean> {
  const note = rolled.note();
  const speak = (log: Log) => log.say`${inWords(host, rolled)}`;

  const scene = sceneForLog(host);
  if (scene) {
    try {
      scene.say(speak);
    } catch (error) {
      host.notify(explain(error));
      return false;
    }
    const answer = rolled.request ? '' : `${rolled.shown.result} `;
    host.notify(`${answer}Added to the log of “${scene.history().title}”. The scene’s undo takes it back.`);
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
