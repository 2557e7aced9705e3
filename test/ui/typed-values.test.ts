import { expect, test } from 'vitest';
import { checkFolder, DEFAULT_SETTINGS, readSettings } from '../../src/play/settings';
import { character } from '../../src/games/intrigue/rules/notes';
import { checkFormula } from '../../src/ui/check-formula';
import { checkProperty } from '../../src/games/intrigue/ui/check-property';
import { facesIn, notFaces, notWhole } from '../../src/ui/parts/fields/typed-numbers';

test.each([
  ['657111', 6, 6, 'A die shows 1 to 6, not 7.'],
  ['65x', 3, 6, 'A die shows 1 to 6, not x.'],
  ['0 3', 2, 6, 'A die shows 1 to 6, not 0.'],
  ['1e1', 1, 20, 'A die shows 1 to 20, not 1e1.'],
  ['65', 3, 6, 'Type 3 faces, one a die. This has 2.'],
  ['６, 5;1', 3, 6, ''],
  ['10 7', 2, 10, ''],
])('the real dice “%s”', (typed, count, sides, mistake) => {
  expect(notFaces(facesIn(typed, sides), count, sides)).toBe(mistake);
});

test('a number must be whole and in range, or left out', () => {
  const check = (value, badInput = false) => notWhole('Wits', { value, validity: { badInput } }, 0, 10);
  expect([check(''), check('0'), check('10')]).toEqual(['', '', '']);
  for (const typed of ['12', '-1', '2.5'])
    expect(check(typed)).toBe(`Wits must be a whole number from 0 to 10, not ${typed}.`);
  expect(check('', true)).toBe('Wits must be a whole number from 0 to 10.');
});

test('a folder must be one that Obsidian sees, on any device', () => {
  for (const folder of [
    '../out',
    '.hidden',
    'Cast/../..',
    'a:b?',
    'a\\b',
    'Act #2',
    'Etc.',
    'A /B',
    'CON',
    'a/nul.x',
    'Ann.md',
  ])
    expect(checkFolder(folder), folder).toMatch(/^A folder’s name can’t/);
  for (const folder of ['', 'Cast/NPCs', '/Cast/', 'St. Anne’s', '登場人物', 'Con artists'])
    expect(checkFolder(folder), folder).toBeUndefined();
});

test('a stored folder that Obsidian can’t see gives way, and any other stays', () => {
  const stored = { characterFolder: '../out', sceneFolder: 'Act #2' };
  expect(readSettings(stored)).toMatchObject({ characterFolder: 'Characters', sceneFolder: 'Act #2' });
});

test('Bonds can’t be kept in a property that has another use', () => {
  const check = (name) => checkProperty('bonds')(name, DEFAULT_SETTINGS, [{ name: '', kinds: [character] }]);
  for (const name of ['leverage', ' Leverage', 'slights', 'wits', 'tags', 'intrigue_leverage', 'Side A'])
    expect(check(name), name).toContain('already uses');
  expect([check('bonds'), check('ties')]).toEqual([undefined, undefined]);
});

test('a formula that some character would break is refused', () => {
  const check = checkFormula(['skill', 'discipline']);
  expect(check('8 + skill / discipline')).toMatch(/divides by zero.* when discipline is 0/);
  expect(check('8 + skill / (discipline + 1)')).toBeUndefined();
});
