import type { Session } from '../../play/session';
import type { Host, MenuItem } from '../host';
import { gameOf } from './navigate';

async function abandon(host: Host, session: Session): Promise<void> {
  const { title } = session.story();
  const detail =
    'What is already saved stays in your notes. The rest, and the undo history, goes to the trash.';
  if (await host.confirm(`Abandon “${title}”?`, detail, 'Abandon')) await host.desk.scenes.abandon(session);
}

export async function end(host: Host, session: Session): Promise<void> {
  const agreed = await gameOf(host, session.system.id)?.beforeEnd?.(session, host);
  if (agreed !== false) session.end();
}

export async function close(host: Host, session: Session): Promise<void> {
  if (!session.view().over) await end(host, session);
  if (session.view().over) await host.desk.scenes.close(session);
}

export const closingItems = (host: Host, session: Session): MenuItem[] => [
  { title: 'End, save and close', icon: 'check', section: 'close', run: () => close(host, session) },
  { title: 'Abandon', icon: 'trash-2', section: 'close', warning: true, run: () => abandon(host, session) },
];
