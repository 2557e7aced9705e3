import { expect, it } from 'vitest';
import { blankSheet } from '../../../src/engine/note-schema';
import { character } from '../../../src/games/intrigue/rules/notes';
import { pact } from '../../../src/games/pacts/rules/notes';
import { asItWas } from '../../../src/play/record/as-it-was';

const token = { over: 'Bo.md', secret: 'Old debts', burned: true, fake: true };
const ana = { ...blankSheet(character), leverage: { 'Bo.md\nOld debts': token } };
const notesOf = (kind) => [
  kind === pact ? { path: 'Pact.md', sheet: blankSheet(pact) } : { path: 'Ana.md', sheet: ana },
];

const change = (before, after) => ({
  kind: 'character',
  ref: 'Ana.md',
  property: 'leverage',
  key: `Bo.md\n${(before ?? after).secret}`,
  before,
  after,
});
const named = (secret, more = {}) => ({ over: 'Bo.md', secret, ...more });
const STORY = [
  change(undefined, named('Debts', { burned: false, fake: true })),
  change(named('Debts'), named('Old debts')),
  change(named('Old debts', { burned: false }), named('Old debts', { burned: true })),
];

it('takes back a burning, a rewording and a gain in turn, and leaves the note of today alone', () => {
  const tokensBefore = (step) =>
    Object.values(asItWas(notesOf, STORY.slice(step))(character)[0].sheet.leverage);
  expect(tokensBefore(2)).toEqual([{ ...token, burned: false }]);
  expect(tokensBefore(1)).toEqual([{ ...token, burned: false, secret: 'Debts' }]);
  expect(tokensBefore(0)).toEqual([]);
  expect(ana.leverage).toEqual({ 'Bo.md\nOld debts': { ...token, burned: true } });
});

it('leaves out a note that play had yet to make', () => {
  expect(asItWas(notesOf, STORY)(pact)).toHaveLength(1);
  expect(asItWas(notesOf, [{ kind: 'pact', ref: 'Pact.md', property: '' }])(pact)).toEqual([]);
});
