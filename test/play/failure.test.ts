import { afterEach, expect, test, vi } from 'vitest';
import { DiceError } from '../../src/dice/error';
import { NoteError } from '../../src/notes/context';
import { explain, MISSING, NoteFailure } from '../../src/play/failure';
import { RuleError } from '../../src/engine/system';

const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
afterEach(() => logged.mockClear());

test.each([
  new RuleError('Ann has acted.'),
  new NoteError('The properties are not closed.'),
  new DiceError({ from: 0, to: 1 }, 'There is no stat "x".', ''),
  new NoteFailure('Ann.md', MISSING),
  new NoteFailure('Ann.md', new Error('The disk is full.')),
])('a refusal is told as it is worded: %s', (refusal) => {
  expect(explain(refusal)).toBe(refusal.message);
  expect(logged).not.toHaveBeenCalled();
});

test.each([
  new TypeError('seat is undefined'),
  new Error('seat is undefined'),
  'seat is undefined',
  new NoteFailure('Ann.md', new TypeError('seat is undefined')),
  new NoteFailure('Log.md', new NoteFailure('Ann.md', new TypeError('seat is undefined'))),
])('a bug is told as a fault, and goes to the console: %s', (bug) => {
  expect(explain(bug)).toMatch(/^Intrigue hit a fault \(.*seat is undefined\)/);
  expect(logged.mock.calls).toEqual([[bug]]);
});
