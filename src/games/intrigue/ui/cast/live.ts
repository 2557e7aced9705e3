import { settingsIn } from '../../../../play/settings';
import type { Host } from '../../../../ui/host';
import { archetypeNote, rolesFrom, skillsOf } from '../../cast/archetypes';
import { columnsFor } from '../../cast/columns';
import { PROPERTY_DEFAULTS } from '../../property-names';
import { liveRulebook } from '../live';

export const CAST_PANE = 'intrigue-cast';
export const SHEET_PANE = 'intrigue-sheet';

/** The archetypes, skills and columns of the campaign of the note at `near`. */
export function liveCasting(host: Host, near: string) {
  const skills = skillsOf(liveRulebook(host, near));
  const notes = host.live.all(archetypeNote, near).sort((a, b) => a.path.localeCompare(b.path));
  const { roles, mistakes } = rolesFrom(
    notes.map(({ sheet }) => sheet),
    skills,
  );
  const { factionProperty } = settingsIn(PROPERTY_DEFAULTS, host.live.settings());
  return { skills, notes, roles, mistakes, columns: columnsFor(roles, skills, factionProperty) };
}
