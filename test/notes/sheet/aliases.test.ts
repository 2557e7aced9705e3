import { expect, it } from 'vitest';
import { mentionsIn } from '../../../src/notes/sheet/aliases';
import { readFrontmatter } from '../../../src/notes/yaml/frontmatter';
import { character } from '../../../src/games/intrigue/rules/notes';
import { bond, context, CORVIN, edit, guild, MIRA, note, token } from '../vault';

const aliases = (text, kind = character) =>
  mentionsIn(kind, readFrontmatter(text), context).map(({ ref, alias }) => [ref, alias]);

it.each([
  'bonds:\n  - with: "[[Corvin|The Beggar]]"\n    rating: 2',
  'bonds:\n  - with: [[Corvin|The Beggar]]',
  'bonds:\n  - "[[Corvin|The Beggar]] 2"',
  'bonds:\n  "[[Corvin|The Beggar]]": 2',
  'bonds: ["[The Beggar](Court/Corvin.md)"]',
  'leverage:\n  - "[[Corvin|The Beggar]]: A debt"',
  'leverage:\n  - {over: "[[Corvin#Past|The Beggar]]", secret: A debt}',
])('an alias is read from %j, and outlasts an edit of its entry', (yaml) => {
  const edited = edit(note(yaml), ({ bonds, leverage }) => {
    for (const entry of Object.values(bonds)) entry.rating = 5;
    for (const entry of Object.values(leverage)) Object.assign(entry, { secret: 'A lie', burned: true });
  });
  expect(edited).not.toBe(note(yaml));
  for (const text of [note(yaml), edited]) expect(aliases(text)).toEqual([[CORVIN, 'The Beggar']]);
});

it('each link of a list has its own alias', () => {
  expect(aliases(note('members: "[[Mira]], [[Mira|Her twin]]"'), guild)).toEqual([
    [MIRA, undefined],
    [MIRA, 'Her twin'],
  ]);
});

it('a new link carries the alias that it is given, whatever marks that holds', () => {
  const alias = (ref) => ({ [CORVIN]: 'The Beggar', [MIRA]: 'No]] <% one' })[ref];
  const add = ({ bonds, leverage }) => {
    bonds[CORVIN] = bond(CORVIN);
    leverage[`${MIRA}\nA debt`] = token(MIRA, 'A debt');
  };
  expect(aliases(edit('', add, character, { ...context, alias }))).toEqual([
    [CORVIN, 'The Beggar'],
    [MIRA, 'No］］ ＜％ one'],
  ]);
});
