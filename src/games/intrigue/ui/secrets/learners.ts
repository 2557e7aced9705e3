import type { Host } from '../../../../ui/host';
import { character } from '../../rules/notes';
import type { Cast } from '../../rules/state';

/** Everyone who has learned a secret, in one campaign or in the whole vault. Follows the vault inside `$derived`. */
export const liveLearners = ({ live }: Pick<Host, 'live'>, near?: string): Cast =>
  Object.fromEntries(
    live
      .all(character, near)
      .filter(({ sheet }) => Object.keys(sheet.known_secrets).length)
      .sort((a, b) => a.path.localeCompare(b.path))
      .map(({ path, sheet }) => [path, sheet]),
  );
