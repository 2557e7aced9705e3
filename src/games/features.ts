import { arbitration } from './arbitration/feature';
import { dice } from '../ui/dice/feature';
import type { Feature } from '../ui/feature';
import { intrigue } from './intrigue/feature';
import { morale } from './morale/feature';
import { pacts } from './pacts/feature';
import { prep } from './intrigue/ui/prep/feature';
import { relations } from './intrigue/ui/relations/feature';
import { romance } from './romance/feature';
import { scenes } from '../ui/scene/feature';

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
