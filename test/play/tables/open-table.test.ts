import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DiceError } from '../../../src/dice/error';
import { markdown, tablesIn } from './tables';

const lookup = async (header, ...ranges) =>
  tablesIn({
    'T.md': `${markdown(`${header}|Find`, ...ranges.map((range, i) => `${range}|${'abcd'[i]}`))}\n^t`,
  });

describe('a lookup', () => {
  test.each([
    'd4',
    '`d4`',
    '**d4**',
    '1D4',
    'dice: d4',
    '`dice: 1d4`',
    '`dice: 1d4\\|noform` Finds',
    'ROLL',
    'Roll (d4)',
  ])('has its die in the header %s', async (header) =>
    expect(await (await lookup(header, '1', '2-4')).chances('[[T^t]]')).toEqual({ a: 25, b: 75 }),
  );

  test.each([
    ['d100', ['1-18', '19-100'], [18, 82]],
    ['d100', ['01-10', '11--90', '91-00'], [10, 80, 10]],
    ['d%', ['01–50', '**51‒99**', '00'], [50, 49, 1]],
    ['d100', ['00-09', '10—99'], [10, 90]],
    ['d10', ['4 or less', '5 to 8', '9 or more'], [40, 40, 20]],
    ['d10', ['1-8', '', '9+'], [80, undefined, 20]],
    ['d10', ['1-9', '0'], [90, 10]],
    ['d6', ['3,5', '1, 2, 4', '6+'], [33.3, 50, 16.7]],
    ['d6', ['-3', '4-6'], [50, 50]],
    ['d6 - 4', ['-3--1', '0', '≥1'], [50, 16.7, 33.3]],
    ['2d6', ['6-', '7-9', '10+'], [41.7, 41.7, 16.7]],
    ['Roll', ['2-6', '7', '8-12'], [41.7, 16.7, 41.7]],
    ['Roll', ['01-30', '31-00'], [30, 70]],
    ['d66', ['11-16', '21-66'], [16.7, 83.3]],
    ['d66', ['1-33', '34-66'], [50, 50]],
  ])('on %s reads the ranges %j', async (die, ranges, percents) => {
    const { chances, open } = await lookup(die, ...ranges);
    const { a, b, c } = await chances('[[T#^t]]');
    expect([a, b, c].slice(0, percents.length)).toEqual(percents);
    expect((await open('[[T#^t]]')).rolled.problems).toEqual([]);
  });

  test('takes a modifier with stats, and past its end gives its last row', async () => {
    const { chances } = await lookup('d6', '1-3', '4-5', '6');
    expect(await chances('[[T^t]] + luck')).toEqual({ a: 16.7, b: 33.3, c: 50 });
    expect(await chances('[[T^t]] - 1')).toEqual({ a: 66.7, b: 33.3, c: 0 });
  });

  test('names each gap, overlap and unreadable range with its row, and never draws a blank', async () => {
    const { open, draw } = await lookup('d10', '1-3', '3-5', '8-10', 'often');
    expect((await open('[[T^t]]')).rolled.problems).toEqual([
      'The range of row 4 (often) can’t be read.',
      '3 is in both row 1 (1-3) and row 2 (3-5). The first counts.',
      'No row has 6–7, after row 2 (3-5).',
    ]);
    await expect(draw('[[T^t]]', () => 6)).rejects.toThrow('The die shows 6, and no row has it.');
  });

  test('with two dice columns rolls the first, or the one that is named', async () => {
    const table = markdown('B: d8|X: d%|Beast', '1-6|01-10|Rat', '7-8||Wolf', '|11-00|Ogre');
    const { chances } = await tablesIn({ 'T.md': table });
    expect(await chances('[[T]]')).toEqual({ Rat: 75, Wolf: 25 });
    expect(await chances('[[T]]|X')).toEqual({ Rat: 10, Ogre: 90 });
  });

  test('set in two halves is one table', async () => {
    const { chances } = await tablesIn({ 'T.md': markdown('d4|Name|d4|Name', '1|Ada|3|Cal', '2|Bo|4|Dee') });
    expect(await chances('[[T]]|Name')).toEqual({ Ada: 25, Bo: 25, Cal: 25, Dee: 25 });
  });
});

describe('finding what to draw', () => {
  const NOTE = `---
tags: [x]
---
# Wilds

## Weather: spring

Some words.

${markdown('Sky|Wind', 'Clear|Calm', '[[Storm\\|Gale]]|')}

## Names
- Ada
  - the elder
- Bo
^names

> [!note] Finds
${markdown('d2|Find', '1|Key', '2|Coin').replace(/^/gm, '> ')}

^finds

\`\`\`
${markdown('d2|Not', '1-2|code')}
\`\`\`
`;
  const results = async (code) => (await (await tablesIn({ 'My wilds.md': NOTE })).open(code)).results;

  test.each([
    ['[[My wilds#Weather spring]]', ['Clear · Calm', '[[Storm|Gale]]']],
    ['[[My wilds#Wilds#Weather: spring|the sky]]|wind', ['Calm']],
    ['[[My wilds#Weather spring]]|xy', ['Calm']],
    ['[[My wilds^NAMES]]', ['Ada; the elder', 'Bo']],
    ['[](My%20wilds.md#^finds)', ['Key', 'Coin']],
    ['[finds](<My wilds.md#^finds>)', ['Key', 'Coin']],
    ['[[My wilds]]', ['Key', 'Coin']],
    ['[[My wilds]]|heading-2,paragraph', ['Weather: spring', 'Names', 'Some words.']],
    ['[[My wilds]]|listItem', ['Ada; the elder', 'Bo']],
  ])('%s', async (code, wanted) => expect(await results(code)).toEqual(wanted));

  test.each([
    ['[[My wild^finds]]', 'no note [[My wild]]'],
    ['[[My wilds^find]]', 'no block ^find'],
    ['[[My wilds#Nmaes]]', 'no heading “Nmaes”'],
    ['[[My wilds^finds]]|Price', 'no column “Price”'],
    ['[[My wilds^names]] + 2', 'takes a modifier'],
    ['#nobody', 'tagged #nobody'],
  ])('%s says what is wrong', (code, message) => expect(results(code)).rejects.toThrow(message));

  test('in Dice Roller’s form, only a “dice:” header or |lookup makes a lookup, of the second column', async () => {
    const rows = ['1-3|Rat|2', '4|Ogre|9'];
    const { chances } = await tablesIn({
      'T.md': `${markdown('d4|Beast|HD', ...rows)}\n^a\n\n${markdown('dice: 1d4|Beast|HD', ...rows)}\n^b`,
    });
    expect(await chances('dice: [[T^a]]')).toEqual({ '1-3 · Rat · 2': 50, '4 · Ogre · 9': 50 });
    expect(await chances('dice: [[T^a]]|lookup=1d4')).toEqual({ Rat: 75, Ogre: 25 });
    expect(await chances('dice: [[T^b]]|nodice')).toEqual({ Rat: 75, Ogre: 25 });
    expect(await chances('dice: [[T^b]]|HD')).toEqual({ 2: 75, 9: 25 });
  });

  test('an edit of the table applies at once', async () => {
    const { vault, chances } = await lookup('d4', '1', '2-4');
    await chances('[[T^t]]');
    vault.files.set('T.md', vault.files.get('T.md').replace('1|a', '1-2|a').replace('2-4', '3-4'));
    expect(await chances('[[T^t]]')).toEqual({ a: 50, b: 50 });
  });

  test('any text gives a result or a clear error', async () => {
    const pieces =
      '|,|,|,\n,\n,---,|---|---|\n,d6,d66,Roll,1,00,-,+,3-1,9999999999,^t,# T,> ,- ,`,[[,]],\\,%%,`roll: [[T]]`,2d0,d%, ,é';
    const text = fc
      .array(fc.constantFrom(...pieces.split(',')), { maxLength: 30 })
      .map((all) => all.join(''));
    const start = fc.constantFrom('', '| d6 | a |\n|---|---|\n', '# T\n| Roll | a |\n|---|---|\n| ');
    const code = fc.constantFrom(
      '[[T]]',
      '[[T^t]]',
      '2[[T#T]]|unique',
      '[[T]]|line',
      '[[T]]|section',
      '[[T]] + 1',
      'dice: [[T^t]]|xy',
    );
    const { vault, draw } = await tablesIn({ 'T.md': '' });
    await fc.assert(
      fc.asyncProperty(start, text, code, async (head, body, roll) => {
        vault.files.set('T.md', head + body);
        const result = await draw(roll).catch((error) => error);
        if (typeof result !== 'string') expect(result).toBeInstanceOf(DiceError);
        expect(result.message ?? result).not.toMatch(/undefined|NaN|Infinity/);
      }),
      { seed: 19, numRuns: 2000 },
    );
  });
});
