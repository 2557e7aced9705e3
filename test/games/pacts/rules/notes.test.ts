import { test } from 'vitest';
import { pactmaker, spirit } from '../../../../src/games/pacts/rules/notes';
import { leavesOwnValuesAlone } from '../../../notes/sheet/own-values';

test('another game’s Cunning and Attune are left alone', () =>
  leavesOwnValuesAlone(pactmaker, 'cunning: d8\nattune: true', (sheet) =>
    Object.assign(sheet, { cunning: 3, spirit_reputation: 1 }),
  ));

test('another game’s tier is left alone', () =>
  leavesOwnValuesAlone(spirit, 'tier: mythic rare', (sheet) =>
    Object.assign(sheet, { spirit_tier: 2, dominion_influence: 3 }),
  ));
