import { describe, expect, it } from 'vitest';
import { expressionIn, findRolls, readBlockLine, relinkRolls } from '../../../src/notes/rolls/find-rolls';
import { statBeingTyped } from '../../../src/notes/rolls/typed-stat';

const found = (...lines) => {
  const text = lines.join('\n');
  return findRolls(text).map(({ from, to }) => text.slice(from, to));
};

describe('finding rolls', () => {
  it('finds them in prose, lists, quotes, tables and headings, whatever their backticks', () => {
    const lines = ['# `roll: d4`', '- a', '\t- `roll: d6`', '', '> > `` roll: d8 ``', '', '| `Roll:d10` |'];
    expect(found(...lines)).toEqual(['`roll: d4`', '`roll: d6`', '`` roll: d8 ``', '`Roll:d10`']);
  });

  it.each([
    ['frontmatter', '---\nx: "`roll: d4`"\n---'],
    ['a fence', '```\n`roll: d4`\n```'],
    ['a fence inside a longer one', '````\n```\n`roll: d4`\n```\n````'],
    ['a fence of tildes in a callout', '> ~~~\n> `roll: d4`\n> ~~~'],
    ['a fence that ends with its quote', '> ```\n> `roll: d4`\n'],
    ['a fence in a list', '- ```js\n  `roll: d4`\n  ```'],
    ['indented code', 'Text\n\n    `roll: d4`\n'],
    ['a comment', '%%\n`roll: d4`\n%% <!-- `roll: d4` -->'],
    ['other code', '`` `roll: d4` `` and `%%`'],
    ['escaped backticks', '\\`roll: d4\\`'],
  ])('passes over %s, and finds the next', (_, text) => {
    expect(found(text, '`roll: d6`')).toEqual(['`roll: d6`']);
    expect(found(`${text}\n\`roll: d6\`\n`.replaceAll('\n', '\r\n'))).toEqual(['`roll: d6`']);
  });

  it('never claims Dice Roller’s forms, or other words', () => {
    const codes = ['dice: 2d6', 'dice+: d6', 'dice-mod: d6', 'roll:', 'roller: d6', 'reroll: d6', 'roll d6'];
    expect(codes.flatMap((code) => expressionIn(code) ?? [])).toEqual([]);
    expect(expressionIn('ROLL：2d6')).toBe('2d6');
  });

  it.each([
    ['Sword: 1d8 + 2', 'Sword', '1d8 + 2'],
    ['2d6', '', '2d6'],
    ['- Act 2: the duel: `roll: d20`', 'Act 2: the duel', 'd20'],
    ['Attack roll: d20', 'Attack roll', 'd20'],
    ['roll: d20', '', 'd20'],
  ])('reads the block line %s', (line, label, expression) => {
    expect(readBlockLine(line)).toEqual({ label, expression });
  });

  it('relinks rolls and dice blocks, and nothing else', () => {
    const note = (name) =>
      `[[Al]] \`[[Al]]\` \`roll: [[${name}\\|x]].face + [[Alf]].face\` \`rolled: [[Al]].face → 4\`\n` +
      `> \`\`\`intrigue-dice\n> Duel: pool vs [[${name}#Past]].dc\n> \`\`\`\n`;
    expect(relinkRolls(note('Al'), 'Al', 'Bo $&')).toBe(note('Bo $&'));
  });
});

describe('the stat being typed', () => {
  it.each([
    [' 2d6 + pre', { query: 'pre', inDc: false }],
    [' pool animal h', { query: 'animal h', inDc: false }],
    [' pool 6 vs com', { query: 'com', inDc: true }],
    [' pool 6 vs [[Corvin|him]].', { query: '', link: 'Corvin', inDc: true }],
    [' (сил', { query: 'сил', inDc: false }],
    [' 2d6 + ', undefined],
    [' 4d6k', undefined],
    [' d', undefined],
    [' [[Anne-Mar', undefined],
  ])('in "%s"', (expression, typed) => expect(statBeingTyped(expression)).toEqual(typed));
});
