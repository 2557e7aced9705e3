import { expect, test } from 'vitest';
import { aliasBonds, readTies, tiesEdit } from '../../../../src/games/intrigue/cast/quick-entry';
import { court, person } from './court';

const cast = ['Isolde.md', 'Chancellor Corvin.md', 'Cora.md', 'Guard.md', 'Guard 2.md', 'Zoë.md'];

async function read(line, owner?) {
  const { core } = await court({
    ...Object.fromEntries(cast.map((path) => [path, person()])),
    'Tam.md': 'A clerk.',
  });
  return readTies(core, line, { near: '', cast, owner })
    .map(({ words }) => words)
    .join('. ');
}

test.each([
  ['Isolde > Corvin 3', 'Bond of Isolde with Chancellor Corvin: 3'],
  ['Isolde > Corvin: 3', 'Bond of Isolde with Chancellor Corvin: 3'],
  ['iso->zoe', 'Bond of Isolde with Zoë: 1'],
  ['Isolde < [[Cora]] 2', 'Bond of Cora with Isolde: 2'],
  ['Isolde <> Tam 2', 'Bond of Isolde with Tam: 2. Bond of Tam with Isolde: 2'],
  ['Isolde > Guard 2 4', 'Bond of Isolde with Guard 2: 4'],
  ['Isolde > [[The Queen]] 2', 'Bond of Isolde with The Queen: 2'],
  ['Isolde > Guard 2: owes > 30: gold', 'Leverage of Isolde over Guard 2: owes > 30: gold'],
  ['Isolde > Cora: a twin (false)', 'False Leverage of Isolde over Cora: a twin'],
])('%s', async (line, words) => expect(await read(line)).toBe(words));

test('on a sheet, a line may start with its arrow', async () => {
  expect(await read('> Cora 2', 'Isolde.md')).toBe('Bond of Isolde with Cora: 2');
});

test.each([
  ['Isolde Cora 3', 'Put > between two names'],
  ['Isolde > Cor 3', '“Cor” could be Chancellor Corvin or Cora.'],
  ['Isolde > Corvn 3', 'Nobody is called “Corvn”.'],
  ['Isolde > Guard 2', '“Guard 2” is someone’s name.'],
  ['Isolde > Cora 9', 'from 0 to 5, not 9'],
  ['Isolde > Cora:', 'Write the secret'],
  ['[[The Queen]] > Cora', 'The Queen needs a note'],
  ['> Cora', 'Name someone on each side'],
])('%s is refused', (line, reason) => expect(read(line)).rejects.toThrow(reason));

test('a PC’s new Bond or token keeps the alias that was typed, so the players aren’t told the true name', async () => {
  const { core, vault } = await court({ 'Isolde.md': person('player: true\n'), 'Aldric.md': person() });
  const ties = ['Isolde > [[Aldric|The Beggar]] 2', '[[Vane|The Veil]] < Isolde: A debt'].flatMap((line) =>
    readTies(core, line, { near: '', cast: ['Isolde.md', 'Aldric.md'] }),
  );
  await core.edits.make(tiesEdit(core, 'Ties', ties));
  expect(vault.files.get('Isolde.md')).toMatch(/\[\[Aldric\|The Beggar\]\][^]*\[\[Vane\|The Veil\]\]/);
});

test.each([
  ['\n  - with: "[[Aldric]]" # old\n    rating: 1\n    since: May', /\|The Beggar]]" # old\n.*: 2\n.*May/],
  ['\n  - with: "[[Aldric|A stranger]]"\n    rating: 2', /Aldric\|The Beggar]]"\n.*: 2/],
  [' { Aldric: 2 }', /Aldric\|The Beggar]]"[^]*rating: 2/],
])('a Bond that a PC already has takes the alias too: %j', async (bonds, written) => {
  const notes = { 'Isolde.md': person(`player: true\nbonds:${bonds}\n`), 'Aldric.md': person() };
  const { core, vault } = await court(notes);
  const ties = readTies(core, 'Isolde > [[Aldric|The Beggar]] 2', { near: '', cast: Object.keys(notes) });
  await core.edits.make(tiesEdit(core, 'Ties', ties));
  await aliasBonds(core, ties);
  expect(vault.files.get('Isolde.md')).toMatch(written);
});
