import { expect, it } from 'vitest';
import { readFrontmatter } from '../../../src/notes/yaml/frontmatter';
import { relinkSheet } from '../../../src/notes/sheet/relink';
import { character } from '../../../src/games/intrigue/rules/notes';

const note = (yaml) =>
  `---\r\n# Mine\r\n${yaml.replaceAll('\n', '\r\n')}\r\nfriend: "[[Bo]]"\r\n---\r\n[[Bo]]`;
const relinked = (yaml) =>
  relinkSheet(note(yaml), character, {}, (path) => (path === 'Bo' ? 'Robert' : undefined));

it.each([
  [
    "bonds:\n  - With: '[[Bo#Past|B]]' # old\n    note: x",
    "bonds:\n  - With: '[[Robert#Past|B]]' # old\n    note: x",
  ],
  [
    'leverage:\n  - over: [[Bo]]\n    secret: "[[Bo]]"',
    'leverage:\n  - over: "[[Robert]]"\n    secret: "[[Bo]]"',
  ],
  ['bonds:\n  - "[[Cy]]"\n  - "[[Bo]] 3"', 'bonds:\n  - "[[Cy]]"\n  - with: "[[Robert]]"\n    rating: 3'],
  ['bonds:\n  - with: "[[Bob]]"', 'bonds:\n  - with: "[[Bob]]"'],
])('changes only the old name’s link in %j', (before, after) => {
  expect(relinked(before)).toBe(note(after));
});

it('keeps every Bond of a shorthand map', () => {
  expect(readFrontmatter(relinked('bonds: {Bo: 3, Cy: 2}')).bonds).toEqual([
    { with: '[[Robert]]', rating: 3 },
    { Cy: 2 },
  ]);
});
