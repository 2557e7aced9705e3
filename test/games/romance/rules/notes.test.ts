import { test } from 'vitest';
import { lover } from '../../../../src/games/romance/rules/notes';
import { leavesOwnValuesAlone } from '../../../notes/sheet/own-values';

test('another game’s heart is left alone', () =>
  leavesOwnValuesAlone(lover, 'heart: broken', (sheet) =>
    Object.assign(sheet, { heart: 3, romance_wits: 2 }),
  ));
