import type { LastingCommand } from '../../../rules/intrigue/lasting';
import { barToEntangling } from '../../../rules/intrigue/love';
import type { Rulebook } from '../../../rules/intrigue/rulebook';
import type { Cast } from '../../../rules/intrigue/scene';
import { silentLog } from '../../../rules/log';
import type { Host } from '../../host';

/** Where the Bonds don't allow an entanglement, the GM may. Gives nothing if they don't. */
export async function insist(host: Host, cast: Cast, book: Rulebook, command: LastingCommand) {
  if (command.type !== 'entangle') return command;
  const bar = barToEntangling({ cast, book, log: silentLog, scene: null }, command, command.entanglement);
  if (!bar) return command;
  return (await host.confirm('Entangle them anyway?', bar, 'Entangle'))
    ? { ...command, anyway: true }
    : undefined;
}
