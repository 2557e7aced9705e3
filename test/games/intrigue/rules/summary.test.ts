import { expect, test } from 'vitest';
import { plainText } from '../../../../src/engine/log';
import { blankSheet } from '../../../../src/engine/note-schema';
import { nameOf } from '../../../../src/engine/ref';
import { character } from '../../../../src/games/intrigue/rules/notes';
import { system } from '../../../../src/games/intrigue/rules/system';

test('a summary gives the final Momentum, and only the lies, vows and secrets that are new', () => {
  const [ann, bo] = ['Ann.md', 'Bo.md'];
  const cast = {
    [ann]: blankSheet(character),
    [bo]: blankSheet(character),
    'Lover.md': blankSheet(character),
  };
  cast[ann].leverage.old = { over: bo, secret: 'An old debt' };
  const before = system.start({ character: cast }, { sides: [[ann], [bo]], sideNames: ['Us', 'Them'] });
  const after = { ...structuredClone(before), momentum: -3 };
  const { [ann]: hers, [bo]: his } = after.notes.character;
  hers.leverage.bluff = { over: bo, secret: 'A witness', fake: true };
  hers.known_secrets.fear = { about: bo, secret: 'The audit' };
  his.false_beliefs.lie = { from: ann, belief: 'The Queen knows' };
  hers.sworn_vows.vow = his.sworn_vows.vow = { by: bo, to: ann, words: 'To testify' };

  expect(system.summary(before, after).map((parts) => plainText(parts, nameOf))).toEqual([
    'Final Momentum: −3, in favour of Them.',
    'Lie: Ann to Bo, “The Queen knows”.',
    'Lie: Ann over Bo, “A witness”.',
    'Vow: Bo to Ann, “To testify”.',
    'Secret: Ann learns of Bo, “The audit”.',
  ]);
  expect(plainText(system.summary(before, before)[0], nameOf)).toBe('Final Momentum: 0.');
  expect(system.cast(after)).toEqual([ann, bo]);
});
