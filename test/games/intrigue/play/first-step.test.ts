import { expect, test } from 'vitest';
import { plainText } from '../../../../src/engine/log';
import { nameOf } from '../../../../src/engine/ref';
import { system } from '../../../../src/games/intrigue/rules/system';
import { causeOf } from '../../../../src/play/journal/causes';
import { takeStep } from '../../../../src/play/journal/step';
import { table } from '../rules/table';

const REVEAL = { type: 'reveal', who: 'Cy', secret: 'hides', to: ['Ann'] };
const court = () => table({ Cy: { hides: ['His debts'] }, stakes: 'The grain' });

test('the stakes are not the reason for a scene’s first change', () => {
  const step = takeStep(court().scene, system.kinds, (scene, log) => system.apply(scene, REVEAL, log));
  expect(plainText(step.lines[0].parts, nameOf)).toBe('At stake: The grain');
  expect(step.changes.map((change) => plainText(causeOf(change, step), nameOf))).toEqual([
    'Revealed about Cy. Hides: His debts',
  ]);
});

test('the stakes lead the first turn, even if it reveals a secret', () => {
  const t = court();
  t.roll('Ann', 'insight', 'Cy', 2);
  t.send(REVEAL, { type: 'confirm' });
  expect(t.text()).toMatch(/At stake: The grain\nAnn observes/);
});
