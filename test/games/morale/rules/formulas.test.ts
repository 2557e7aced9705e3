import { expect, test } from 'vitest';
import { BRANDT, gate, HALE, SABLE } from './gate';

test.each([
  ['Target for a skill or ability', { moraleSkillTarget: '8 + skill / discipline' }, SABLE],
  ['NDV of a hit', { moraleNdv: '1 / (degrees - degrees)' }, HALE],
])('a stored formula that fails names its setting: %s', (setting, formulas, target) => {
  const attack = { type: 'attack', route: 'influence', by: BRANDT, targets: [target] };
  expect(() => gate(undefined, formulas).roll(attack, [1, 1, 1])).toThrow(
    new RegExp(`“${setting}” formula in the settings.*divides by zero`),
  );
});
