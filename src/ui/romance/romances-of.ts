import type { Ref } from '../../rules/ref';
import { romance } from '../../rules/romance/sheets';
import type { Host } from '../host';

/** Every romance that one of these people is in, or has been. Follows the vault inside `$derived`. */
export const romancesOf = (host: Host, people: Ref[]) =>
  host.live.all(romance).filter(({ sheet }) => sheet.romance_between.some((ref) => people.includes(ref)));
