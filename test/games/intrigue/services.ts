import { createHomebrew } from '../../../src/games/intrigue/homebrew/campaign-rules';
import { homebrewNote } from '../../../src/games/intrigue/homebrew/read';
import { createRelations } from '../../../src/games/intrigue/relations/relations';
import { PROPERTY_DEFAULTS, RENAMABLE } from '../../../src/games/intrigue/property-names';

/** What Intrigue's feature gives the core, without its components. */
export const INTRIGUE = {
  otherKinds: [homebrewNote],
  services: [createHomebrew, createRelations],
  defaults: PROPERTY_DEFAULTS,
  renamable: RENAMABLE,
};
