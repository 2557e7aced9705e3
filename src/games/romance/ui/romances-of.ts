import type { Ref } from '../../../engine/ref';
import { romance } from '../rules/notes';
import type { Host } from '../../../ui/host';

/** Every romance that one of these people is in, or has been. Follows the vault inside `$derived`. */
export const romancesOf = (host: Host, people: Ref[]) =>
  host.live.all(romance).filter(({ sheet }) => sheet.romance_between.some((ref) => people.includes(ref)));
