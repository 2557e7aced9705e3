import { changeRemark } from '../../play/chronicle';
import type { Session } from '../../play/session';
import { plainText, plural } from '../../rules/log';
import { nameOf } from '../../rules/ref';
import type { Host, MenuItem } from '../host';
import { gameOf } from './navigate';

const MOST_LISTED = 8;

/** What the notes will never get if the scene goes now, a sentence each. */
function losses({ system, view }: Session): string[] {
  const { changes, notes, callouts, lines } = view().waiting;
  const all = [
    ...changes.map((change) => plainText(changeRemark(system.kinds, 'For', change).parts, nameOf)),
    ...notes.map((ref) => `The note “${nameOf(ref)}”.`),
    ...callouts.map((title) => `“${title}”, for the log.`),
    ...(lines.length ? [`The log’s last ${plural(lines.length, 'line')}.`] : []),
  ];
  return all.length > MOST_LISTED
    ? [...all.slice(0, MOST_LISTED), `And ${all.length - MOST_LISTED} more.`]
    : all;
}

async function abandon(host: Host, session: Session): Promise<void> {
  const lost = losses(session);
  const detail = lost.length
    ? ['What is already saved stays in your notes. The undo history is lost, and so is this:', ...lost]
    : ['Everything is saved, and stays in your notes. Only the undo history is lost.'];
  if (await host.confirm(`Abandon “${session.story().title}”?`, detail.join('\n'), 'Abandon'))
    await host.desk.scenes.abandon(session);
}

export async function end(host: Host, session: Session): Promise<void> {
  const game = gameOf(host, session.system.id);
  const unfinished = game?.unfinished?.(session.story().state);
  const detail = `${unfinished} If the scene ends now, that is dropped.`;
  if (unfinished && !(await host.confirm('End the scene anyway?', detail, 'End it'))) return;
  if ((await game?.beforeEnd?.(session, host)) !== false) session.end();
}

export async function close(host: Host, session: Session): Promise<void> {
  if (!session.view().over) await end(host, session);
  const giveUp = () =>
    host.confirm(
      'Close without saving everything?',
      ['This can’t be written, and is lost if the scene is closed:', ...losses(session)].join('\n'),
      'Close and lose it',
    );
  if (session.view().over) await host.desk.scenes.close(session, giveUp);
}

export const closingItems = (host: Host, session: Session): MenuItem[] => [
  session.isEdit
    ? { title: 'Finish saving', icon: 'check', section: 'close', run: session.save }
    : { title: 'End, save and close', icon: 'check', section: 'close', run: () => close(host, session) },
  { title: 'Abandon', icon: 'trash-2', section: 'close', warning: true, run: () => abandon(host, session) },
];
