import { phrase, who } from '../../../engine/log';
import { resolution, type FindLooseEnds } from '../../../play/campaign/loose-ends';
import { notesNear } from '../../../play/index/listed';
import { dispute } from '../rules/notes';
import { settle } from '../rules/system';
import { OUTCOMES } from '../rules/tables';

const HALTED = { id: 'arbitration', heading: 'Halted arbitrations', icon: 'scale' };

export const looseEnds: FindLooseEnds = (lookup, near) =>
  notesNear(lookup, dispute, near).flatMap(({ path, sheet: { arbitration_halted, arbitration_party } }) => {
    if (!arbitration_halted) return [];
    return {
      kind: HALTED,
      holder: path,
      schema: dispute,
      property: 'arbitration_halted',
      parts: phrase`${who(path)} waits for ${arbitration_party ? who(arbitration_party) : 'the party'} to return`,
      resolutions: () =>
        OUTCOMES.map((outcome) =>
          resolution(`Ends in ${outcome.name}`, dispute, path, (now, log) =>
            settle(now, outcome, ['The GM decides'], log),
          ),
        ),
      scene: () => ({ game: 'arbitration' }),
    };
  });
