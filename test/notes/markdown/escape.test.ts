import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { escapeText, markdownTable } from '../../../src/notes/markdown/escape';
import { dice, who } from '../../../src/engine/log';
import { unwritten } from '../../../src/engine/ref';
import { context, MIRA } from '../vault';

const markdown = new MarkdownIt({ html: true });

it.each([
  "Zoë's plan (50% done): win, then leave!",
  'Slights 0 → 2, +1 die, -1 DC',
  'R&D in snake_case = 3 > 2',
  '李明　🐉',
])('leaves the prose %j as it is', (text) => expect(escapeText(text)).toBe(text));

it.each([
  ['[[a|b]]', '\\[\\[a\\|b\\]\\]'],
  ['%%hidden%% ==lit==', '\\%\\%hidden\\%\\% \\=\\=lit\\=\\='],
  ['$5 #tag ^id', '\\$5 \\#tag \\^id'],
  ['<% run() %>', '&lt;% run() %&gt;'],
  ['key:: value', 'key\\:\\: value'],
])("keeps Obsidian's own markup %j inert", (text, escaped) => expect(escapeText(text)).toBe(escaped));

it('renders any text as itself, in a list and in a table', () => {
  const unit = fc.constantFrom(
    ...'\\`*_[]()|$^%=~:{#&;<>!-+.1a é\n\t',
    '&amp;',
    '<img onerror=x>',
    '---',
    '    ',
  );
  const staysText = (text) => {
    const shown = markdown.utils.escapeHtml(text.replace(/\s+/g, ' ').trim());
    const rendered = (source) => markdown.render(source).replace(/ +/g, ' ');
    expect(rendered(`- ${escapeText(text)}`)).toBe(`<ul>\n<li>${shown}</li>\n</ul>\n`);
    expect(rendered(markdownTable(['A'], [[[text]]], context))).toContain(`<td>${shown}</td>`);
  };
  fc.assert(fc.property(fc.string({ unit }), staysText), { seed: 7, numRuns: 2000 });
});

it('writes links and dice into a table', () => {
  const rows = [
    [[who('Keep/Guard.md')], [dice([6, 2], 5)]],
    [
      ['Look!', who(MIRA)],
      ['%', '% ', who(unwritten('a|b'))],
    ],
  ];
  expect(markdownTable(['Who', 'What'], rows, context).split('\n')).toEqual([
    '| Who | What |',
    '| --- | --- |',
    '| [[Keep/Guard\\|Guard]] | **6** 2 |',
    '| Look\\![[Mira]] | \\%\\% a\\|b |',
  ]);
});
