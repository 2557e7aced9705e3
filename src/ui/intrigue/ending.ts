import type { IntrigueSession } from '../../play/intrigue/cast';
import { cardOf } from '../../rules/intrigue/prompts';
import { playOf, type Scene } from '../../rules/intrigue/scene';
import { falseTokens } from '../../rules/intrigue/views/roster';
import { plainText } from '../../rules/log';
import { nameOf } from '../../rules/ref';
import type { Host } from '../host';

export function unfinished(scene: Scene): string | undefined {
  const { prompts, phase } = scene;
  if (prompts[0])
    return `A card is still open: ${plainText(cardOf(playOf(scene), prompts[0]).title, nameOf)}.`;
  return phase.name === 'rolled'
    ? `${nameOf(phase.turn.actor)} has rolled, and the turn isn’t confirmed.`
    : undefined;
}

/** Each false token is offered for expiry before the scene ends. Says whether to go on with ending it. */
export async function offerExpiries(session: IntrigueSession, host: Host): Promise<boolean> {
  for (const expiry of falseTokens(session.story().state)) {
    const { who, over, secret } = expiry;
    const unravels = await host.pick(`${nameOf(who)}’s Leverage over ${nameOf(over)} is false`, [
      { label: 'It unravels', note: secret, value: true },
      { label: 'It holds, for now', value: false },
    ]);
    if (unravels === undefined) return false;
    if (unravels) session.send(expiry);
  }
  return true;
}
