import type { RunningIntrigue } from '../play/cast';
import { falseTokens } from '../rules/views/roster';
import { nameOf } from '../../../engine/ref';
import type { Host } from '../../../ui/host';

/** Each false token is offered for expiry before the scene ends. Says whether to go on with ending it. */
export async function offerExpiries(running: RunningIntrigue, host: Host): Promise<boolean> {
  for (const expiry of falseTokens(running.history().state)) {
    const { who, over, secret } = expiry;
    const unravels = await host.pick(`${nameOf(who)}’s Leverage over ${nameOf(over)} is false`, [
      { label: 'It unravels', note: secret, value: true },
      { label: 'It holds, for now', value: false },
    ]);
    if (unravels === undefined) return false;
    if (unravels) running.send(expiry);
  }
  return true;
}
