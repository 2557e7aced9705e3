import { phrase, who } from '../../../engine/log';
import { isPlayer } from '../../../play/campaign/players';
import { resolution, scenePrep, type FindLooseEnds } from '../../../play/campaign/loose-ends';
import { notesNear } from '../../../play/index/listed';
import { combatant, preparedConflict, type Combatant } from '../rules/notes';
import { CONDITIONS } from '../rules/tables';
import { describeTrack, setRow, worstOf } from '../rules/track';

const SHAKEN = { id: 'morale', heading: 'Lasting morale', icon: 'flag-off', scene: 'A test of nerve' };

function clearTrack(sheet: Combatant): void {
  for (const condition of CONDITIONS) setRow(sheet, condition, 0);
  sheet.morale_unconscious = false;
}

export const looseEnds: FindLooseEnds = (lookup, near) =>
  notesNear(lookup, combatant, near).flatMap(({ path, sheet }) => {
    const worst = worstOf(sheet);
    if (!worst) return [];
    return {
      kind: SHAKEN,
      holder: path,
      schema: combatant,
      property: `morale_${worst.id}`,
      parts: phrase`${who(path)}: ${describeTrack(sheet)}`,
      resolutions: () => [resolution('Fully recovered', combatant, path, clearTrack, false)],
      scene() {
        const side = isPlayer(lookup, path) ? 'morale_party' : 'morale_foes';
        return scenePrep(preparedConflict, { [side]: [path] }, 'intrigue-morale');
      },
    };
  });
