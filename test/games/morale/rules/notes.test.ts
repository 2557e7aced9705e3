import { test } from 'vitest';
import { combatant } from '../../../../src/games/morale/rules/notes';
import { leavesOwnValuesAlone } from '../../../notes/sheet/own-values';

test('another game’s Intimidation and Discipline are left alone', () =>
  leavesOwnValuesAlone(
    combatant,
    'intimidation: d6\ndiscipline: Evocation',
    (sheet) => (sheet.stats.discipline = 3),
  ));
