import { pact } from '../rules/notes';
import type { Ref } from '../../../engine/ref';
import type { Host } from '../../../ui/host';

/** The pacts that any of these parties is in, on either side. */
export const pactsOf = ({ live }: Host, parties: (Ref | null)[]) =>
  live
    .all(pact)
    .filter(({ sheet }) => parties.includes(sheet.pact_maker) || parties.includes(sheet.pact_spirit));
