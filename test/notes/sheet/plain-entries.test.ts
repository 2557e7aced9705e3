import { expect, test } from 'vitest';
import { readSheet } from '../../../src/notes/sheet/read-sheet';
import { entries, kind, text } from '../../../src/engine/note-schema';

const read = (clues, plain) => {
  const shape = entries(
    { clue: text(), where: text() },
    { key: ['clue'], shorthand: 'where', plain, title: () => [] },
  );
  const notebook = kind({ id: 'notebook', marks: [], properties: { clues: shape } });
  return readSheet(notebook, { clues }, { names: {}, resolve: String, linkText: String }).sheet.clues;
};

test('lines of text are entries only in a list that is declared plain', () => {
  const clues = ['A torn glove', { 'Wet boots': 'under the stairs' }];
  expect(Object.values(read(clues, true))).toEqual([
    { clue: 'A torn glove', where: '' },
    { clue: 'Wet boots', where: 'under the stairs' },
  ]);
  expect(read(clues)).toEqual({});
});
