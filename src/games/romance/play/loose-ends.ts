import { phrase } from '../../../engine/log';
import { resolution, scenePrep, type FindLooseEnds } from '../../../play/campaign/loose-ends';
import { notesNear } from '../../../play/index/listed';
import { isEnded, listNames, preparedMeetings, romance } from '../rules/notes';
import { applyUpkeep, openTragedies } from '../rules/romance';

const TRAGEDY = { id: 'tragedy', heading: 'Open tragedies', icon: 'heart-off', scene: 'After the tragedy' };

export const looseEnds: FindLooseEnds = (lookup, near) =>
  notesNear(lookup, romance, near).flatMap(({ path, sheet }) =>
    (isEnded(sheet) ? [] : openTragedies(sheet)).map((tragedy) => ({
      kind: TRAGEDY,
      holder: path,
      schema: romance,
      property: 'tragedies',
      key: tragedy,
      parts: phrase`${listNames(sheet.romance_between)}: ${tragedy}`,
      resolutions: () => [
        resolution('Resolved, for 1 devotion', romance, path, (now, log) =>
          applyUpkeep({ lover: {}, romance: { [path]: now } }, path, { type: 'resolve', tragedy }, log),
        ),
      ],
      scene: () => scenePrep(preparedMeetings, { romance_cast: sheet.romance_between }, 'intrigue-romance'),
    })),
  );
