import { expect, it } from 'vitest';
import { parseLink } from '../../src/notes/links';

it.each([
  ['[[Corvin]]', 'Corvin'],
  [' ![[ Court/Corvin.md ]] ', 'Court/Corvin'],
  ['[[Corvin#Past|the Chancellor]]', 'Corvin'],
  ['[[Corvin\\|in a table]]', 'Corvin'],
  ['[[Corvin#^oath]]', 'Corvin'],
  ['[[Zoe\u0308\u00a0Vale]]', 'Zoë Vale'],
  ['[[Ana [dead] Vale]]', 'Ana [dead] Vale'],
  ['[her](Zo%C3%AB%20(the%20Elder).md#Past)', 'Zoë (the Elder)'],
  ['[her](<Old Town/Ana.md> "a title")', 'Old Town/Ana'],
  ['[him](100%%20Loyal.md)', '100% Loyal'],
  [[['Ana', 'Queen']], 'Ana, Queen'],
  ['Corvin', 'Corvin'],
])('%j links to %s', (written, path) => {
  expect(parseLink(written)?.path).toBe(path);
});

it.each([
  '',
  '[[]]',
  '[[#Past]]',
  '[[Corvin',
  '[[Ana]] and [[Bo]]',
  '[site](https://example.com)',
  null,
  {},
  true,
])('%j is not a link to one note', (written) => expect(parseLink(written)).toBeUndefined());
