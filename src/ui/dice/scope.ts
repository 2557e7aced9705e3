import type { Scope } from '../../dice/scope';
import type { Host } from '../host';

const NO_STATS: Scope = { hitsOn: 5, stat: () => undefined, names: () => undefined };

/** What a roll in the note at `home` sees. `follow` hears each topic of the index that an answer depends on. */
export const diceScope = (host: Host, home: string, follow?: (topic: string) => void): Scope =>
  host.features.find((feature) => feature.diceScope)?.diceScope?.(host, home, follow) ?? NO_STATS;
