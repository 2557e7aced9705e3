import { expect, test } from 'vitest';
import { completeDraft, firstDraft, switchAction } from '../../../../src/games/morale/rules/draft';
import { BRANDT, gate, HALE, SABLE } from './gate';

test('until the GM chooses, an attack is on the first foe, and encouragement is for the first friend', () => {
  const { state } = gate();
  const attack = firstDraft(state);
  expect(completeDraft(state, attack)).toMatchObject({ by: SABLE, targets: [HALE], rating: 4 });
  expect(completeDraft(state, switchAction({ ...attack, by: BRANDT }, 'aid')).targets).toEqual([HALE]);
});

test('a typed rating counts only for the person and the action that it was typed for', () => {
  const { state } = gate();
  const typed = { ...firstDraft(state), typedRating: { by: SABLE, value: 9 } };
  expect(completeDraft(state, typed).action.rating).toBe(9);
  expect(completeDraft(state, { ...typed, by: HALE }).rating).toBe(2);
  expect(completeDraft(state, switchAction(typed, 'attack', 'influence')).rating).toBe(0);
});

test('someone who is Demoralized rolls Discipline before their attack', () => {
  const { state } = gate('0/0/0/1');
  expect(completeDraft(state, { ...firstDraft(state), by: HALE }).action).toEqual({ type: 'act', by: HALE });
});

test('a lone party member has nobody to encourage, and no enemy is chosen for them', () => {
  const { state } = gate();
  expect(completeDraft(state, switchAction(firstDraft(state), 'aid'))).toMatchObject({
    by: SABLE,
    targets: [],
    candidates: [],
    refusal: 'Choose at least one target.',
  });
});

test('the draft is for whoever is up, and for nobody once everyone has acted', () => {
  const { state, send } = gate();
  send({ type: 'pass', who: SABLE });
  expect(completeDraft(state, firstDraft(state))).toMatchObject({ by: HALE, targets: [SABLE], idle: false });
  for (const who of [HALE, BRANDT]) send({ type: 'pass', who });
  expect(completeDraft(state, firstDraft(state))).toMatchObject({ by: undefined, targets: [], idle: true });
});
