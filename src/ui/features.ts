import { arbitration } from './arbitration/feature';
import { dice } from './dice/feature';
import type { Feature } from './feature';
import { intrigue } from './intrigue/feature';
import { morale } from './morale/feature';
import { pacts } from './pacts/feature';
import { prep } from './prep/feature';
import { relations } from './relations/feature';
import { romance } from './romance/feature';
import { scenes } from './scene/feature';

export const FEATURES: Feature[] = [
  scenes,
  dice,
  intrigue,
  relations,
  prep,
  pacts,
  morale,
  romance,
  arbitration,
];
