import { expect, it } from 'vitest';
import { appendCallout, linesAsMarkdown } from '../../../src/notes/markdown/log-callout';
import { dice, phrase, who } from '../../../src/engine/log';
import { context, CORVIN } from '../vault';

const lines = [
  { parts: phrase`${who(CORVIN)} commands ${who('Keep/Guard.md')}: ${dice([6, 5, 1], 5)}` },
  { parts: phrase`Leverage ${{ gm: ['“a\n---\n<% b %>”'] }}`, detail: true },
];
const round = { id: 'scene-2', title: 'Round 2', lines };

const CALLOUT = `> [!intrigue] Round 2
> - [[Corvin]] commands [[Keep/Guard|Guard]]: **6** **5** 1
>     - Leverage “a --- &lt;% b %&gt;”

^scene-2
`;

it.each([
  ['', ''],
  ['\uFEFF', ''],
  ['Text', '\n\n'],
  ['> A quote\n', '\n'],
  ['Text\n\n', ''],
  ['---\na: "%%"\n---', '\n\n'],
  ['Text ^scene-22\n', '\n'],
  ['```js\ncode', '\n```\n\n'],
  ['````\n```\n', '````\n\n'],
  ['~~~\n%%\n~~~\n', '\n'],
  ['- ```\n  code\n  ```\n', '\n'],
  ['- ```\n  code\nText\n', '\n'],
  ['%%\nsecret\n```\n', '%%\n\n'],
  ['A %% secret\n', '… %%\n\n'],
  ['A %%b%% `%%` \\%\\% ```c```\n', '\n'],
  ['<!-- draft\n', '-->\n\n'],
  ['> ```\n> 5 %% 2\n> ```\n', '\n'],
  ['> [!note]\n> > ~~~\n> > %%\n', '\n'],
  ['> ```\n> code\n\nA %% secret\n', '… %%\n\n'],
  ['Text\n\n    5 %% 2\n', '\n'],
  ['\t%%\r\n\t```\n', '\n'],
  ['- Item\n\n    A %% secret\n', '… %%\n\n'],
  ['- Item\n  ```\n  %%\n', '  ```\n\n'],
  ['```\n    ```\n', '```\n\n'],
  ['<pre>\nA map\n', '</pre>\n\n'],
  ['<STYLE media="print">\n\n%%', '\n</style>\n\n'],
  ['<pre>%%\n```\n</pre>\n', '\n'],
  ['A <pre> tag, and\n<present>\n', '\n'],
  ['A <!-- %% --> B\n$$ x $$\n', '\n'],
  ['$$\nx', '\n$$\n\n'],
])('follows %j with %j and the callout', (text, gap) => {
  expect(appendCallout(text, round, context)).toBe(text + gap + CALLOUT);
});

it("keeps the note's line ends", () => {
  expect(appendCallout('A\r\nB', round, context)).toBe(`A\nB\n\n${CALLOUT}`.replaceAll('\n', '\r\n'));
});

it.each(['scene-2', 'Scène 1.2'])('adds the callout %j once, with an id that Obsidian takes', (id) => {
  const once = appendCallout('Text\r\n', { ...round, id }, context);
  expect(once).toMatch(/\r\n\r\n\^[a-zA-Z\d-]+\r\n$/);
  expect(appendCallout(`${once}More`, { ...round, id }, context)).toBe(`${once}More`);
});

it("doesn't indent a detail that has no line above it", () => {
  expect(linesAsMarkdown([{ parts: ['Alone'], detail: true }], context)).toBe('- Alone');
});

it('folds a turn’s details under its line, in a way that needs no plugin', () => {
  const turn = [
    { ...lines[0], folds: true },
    { parts: ['3 dice'], detail: true },
    { parts: ['Next'], folds: true },
  ];
  expect(linesAsMarkdown(turn, context).split('\n')).toEqual([
    '- [[Corvin]] commands [[Keep/Guard|Guard]]: **6** **5** 1',
    '    > [!intrigue-details]- Details',
    '    > - 3 dice',
    '- Next',
  ]);
});
