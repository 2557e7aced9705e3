import { expect, test } from 'vitest';
import { heldBeliefs, secretsAbout } from '../../../../src/games/intrigue/rules/lasting/knowledge';
import { playOf } from '../../../../src/games/intrigue/rules/state';
import { secretsView } from '../../../../src/games/intrigue/rules/views/secrets';
import { table } from './table';

const HIDES = ['His debts', 'A second ledger'];
const knowers = (t) =>
  secretsAbout(t.scene.notes.character, 'Cy', t.sheet('Cy')).map(({ secret, knownBy }) => [secret, knownBy]);

test('one secret of several is revealed, and only whoever found it out knows it', () => {
  const t = table({ Cy: { hides: HIDES } });
  t.roll('Ann', 'insight', 'Cy', 2);
  t.buy('insight.hiding');
  t.send(t.turn().roll.purchases[0].secret.secrets[1].reveal);
  expect(knowers(t)).toEqual([
    ['His debts', []],
    ['A second ledger', ['Ann']],
  ]);
});

test('a secret told to the table reaches each player who is in sight', () => {
  const t = table({ Cy: { hides: HIDES } });
  t.send({ type: 'setHidden', who: 'Bea', hidden: true });
  t.send(secretsView(playOf(t.scene), 'Cy').secrets[0].reveal);
  expect(knowers(t)[0]).toEqual(['His debts', ['Ann']]);
});

test('the next scene shows a secret as known, and rewriting its owner leaves the words that were learned', () => {
  const first = table({ Cy: { hides: HIDES } });
  first.send({ type: 'reveal', who: 'Cy', secret: 'hides', words: 'His debts' });
  const [Ann, Bea] = ['Ann', 'Bea'].map(first.sheet);
  const next = table({ Ann, Bea, Cy: { hides: HIDES } });
  expect(secretsView(playOf(next.scene), 'Cy').secrets.map(({ reveal }) => !reveal)).toEqual([true, false]);
  expect(knowers(table({ Ann, Cy: { hides: ['His debts to the Queen'] } }))).toEqual([
    ['His debts to the Queen', []],
    ['His debts', ['Ann']],
  ]);
});

test('a secret is shared once, and never with its owner', () => {
  const t = table({ Cy: { hides: HIDES } });
  const share = (who) => () =>
    t.send({ type: 'learnSecret', who, about: 'Cy', secret: 'His debts', topic: 'hides' });
  share('Dov')();
  expect(knowers(t)[0]).toEqual(['His debts', ['Dov']]);
  expect(share('Dov')).toThrow('Dov already knows that.');
  expect(share('Cy')).toThrow('takes two people');
});

test('a planted belief outlasts the scene, until it is exposed', () => {
  const t = table();
  t.use('Ann', 'deceive.belief', 'Cy', { words: 'The Queen knows' });
  t.use('Bea', 'deceive.belief', 'Cy');
  t.end();
  const beliefs = () => heldBeliefs(t.sheet('Cy')).map(({ from, belief }) => `${from}: ${belief}`);
  expect(beliefs()).toEqual(['Ann: The Queen knows', 'Bea: Unnamed lie']);
  t.send({ type: 'exposeBelief', who: 'Cy', from: 'Ann', belief: 'The Queen knows' });
  expect(beliefs()).toEqual(['Bea: Unnamed lie']);
});

test('sheets from an earlier version’s journal can learn and be lied to', () => {
  const t = table({ Cy: { hides: HIDES } });
  for (const sheet of Object.values(t.scene.notes.character)) {
    delete sheet.known_secrets;
    delete sheet.false_beliefs;
  }
  expect([knowers(t)[0], heldBeliefs(t.sheet('Cy'))]).toEqual([['His debts', []], []]);
  t.send({ type: 'reveal', who: 'Cy', secret: 'hides' });
  t.use('Ann', 'deceive.belief', 'Cy');
  expect([knowers(t)[0], heldBeliefs(t.sheet('Cy')).length]).toEqual([['His debts', ['Ann', 'Bea']], 1]);
});
