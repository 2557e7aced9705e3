import { expect, test } from 'vitest';
import { roll } from '../../../src/dice/roll';
import { readBlockLine, relinkRolls, requestIn } from '../../../src/notes/rolls/find-rolls';
import { keptDraw } from '../../../src/notes/rolls/kept-roll';
import { loaded, scopeOf } from '../../dice/support';

const total = (code, faces) => roll(requestIn(code).dice, scopeOf({ str: 2 }), loaded(faces)).total;

test.each([
  ['roll: 2d6+3|avg|noform', '2d6+3', { avg: true, noform: true }],
  ['roll: 1d20+5|text(+5 | to hit)|nodice', '1d20+5', { text: '+5 | to hit', nodice: true }],
  ['roll: 1d6 | render | none', '1d6', {}],
  ['roll: 1d6/2|ceil|signed', 'ceil(1d6/2)', { signed: true }],
  ['roll: 1d6/2 vs 2|floor', 'floor(1d6/2) vs 2', {}],
  ['roll: [[Ann|the queen]].str|form', '[[Ann|the queen]].str', { form: true }],
])('the flags of %s are read', (code, dice, look) =>
  expect(requestIn(code)).toEqual({ name: expect.any(String), dice, look }),
);

test('an unknown flag is named', () =>
  expect(requestIn('roll: 2d6|average').mistake.message).toContain('"average"'));

test.each([
  ['dice: 1d6!', [6, 6], 12],
  ['dice: 2d6!!', [6, 6, 1], 13],
  ['dice: 1d6!i', [6, 6, 1], 13],
  ['dice: 1d6!=5', [5, 5], 10],
  ['dice: 3d6 >= 5', [5, 6, 1], 2],
  ['dice: 2d6=!1', [1, 4], 1],
  ['dice+: 4d6 kh3', [1, 2, 3, 4], 9],
  ['dice: 1d66%', [3, 5], 35],
  ['dice-mod: 2d6sd + str', [1, 2], 5],
])('%s has Dice Roller’s meaning', (code, faces, wanted) => expect(total(code, faces)).toBe(wanted));

test.each(['1d4r<2>3', '2d6!=1=6', '4d6=1=6', '5d10>=8-=1', '4dF=-1', '4d6kh3>4', 'dv(LIST)'])(
  'Dice Roller’s %s is refused, and never rolled as something else',
  (dice) => expect(requestIn(`dice: ${dice}`).mistake.message).toContain("doesn't support"),
);

test('a block’s label ends before a link with a colon in it', () =>
  expect(readBlockLine('Sky: [[T#Weather: spring]]')).toEqual({
    label: 'Sky',
    expression: '[[T#Weather: spring]]',
  }));

test('a draw’s link can be pointed at a renamed note, in any spelling', () => {
  const rolls = (name, address) =>
    `\`roll: [[${name}^t]]\` \`dice: 2[[${name}#^t]]|xy\` \`dice: [](${address}.md#^t)\``;
  expect(relinkRolls(rolls('Old one', 'Old%20one'), 'Old one', 'New one')).toBe(
    rolls('New one', 'New%20one'),
  );
});

test('a kept draw stays on its line, and in its cell', () => {
  expect(keptDraw('[[A|b]]\n\nc', 'Met: x')).toBe('[[A|b]] c');
  expect(keptDraw('[[A|b]]', '> | x |')).toBe('[[A\\|b]]');
});
