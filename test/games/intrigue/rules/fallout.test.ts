import { expect, test } from 'vitest';
import { bonds, sit, table } from './table';

function argue(t, approach, successes) {
  t.answer(approach);
  t.send({ type: 'roll', successes });
  if (t.scene.prompts[0]?.rolled) t.answer('keep');
}

/** Ann and Bea have it out. */
function quarrel(annRolls, beaRolls, options) {
  const t = table(options);
  t.send({ type: 'startFallout', between: ['Ann', 'Bea'] });
  argue(t, 'command', annRolls);
  argue(t, 'charm', beaRolls);
  return t;
}

function annTakes(effect, options, words) {
  const t = quarrel(0, 3, options);
  t.answer(effect, words);
  return t;
}

const falloutOf = (t, ref) => Object.values(t.sheet(ref).emotional_fallout);

test('an Engage between players offers Fallout, and each then chooses an approach', () => {
  const t = table();
  t.play('Ann', 'command', 'Bea', 2, 'fallout');
  t.answer('deceive');
  expect(t.prompt()).toMatchObject({ type: 'roll', title: 'Fallout: Ann meets Bea with Deceive' });
});

test('a Falter that another player caused offers Fallout', () => {
  const t = table({ Bea: { slights: 6 } });
  t.use('Ann', 'command.slight', 'Bea');
  t.tick('fallout');
  t.answer('withdraw');
  expect(t.prompt().kind).toBe('falloutRoll');
});

test('whoever nets fewer successes over their DC chooses', () => {
  const t = quarrel(3, 2, { Bea: { stats: { command: 5 } } });
  expect(t.prompt().title).toBe('Ann chooses a Fallout with Bea');
});

function friendsQuarrel() {
  const t = table({ Ann: { bonds: bonds({ Bea: 2 }) } });
  t.send({ type: 'startFallout', between: ['Ann', 'Bea'] });
  t.answer('charm');
  return t;
}

test('a Bond rerolls a failed die of a Fallout roll, and can turn it', () => {
  const t = friendsQuarrel();
  t.send({ type: 'roll', successes: 2 });
  t.answer('bond_0');
  t.send({ type: 'roll', faces: [6] });
  argue(t, 'charm', 2);
  expect([t.prompt().title, t.bond('Ann', 'Bea')]).toEqual(['Bea chooses a Fallout with Ann', 1]);
  expect(t.prompt().choices.map(({ id }) => id)).toContain('bitterness');
});

test('a Bond adds 2 dice to a Fallout roll, which then takes no reroll', () => {
  const t = friendsQuarrel();
  const before = t.prompt().odds.pool.value;
  t.send({ type: 'spendBond', holder: 'Ann', with: 'Bea', use: 'dice' });
  expect(t.prompt().odds.pool.value).toBe(before + 2);
  t.send({ type: 'roll', successes: 1 });
  expect(t.prompt().title).toBe('Fallout: Bea chooses an approach');
});

test('the GM can override the numbers of a Fallout roll', () => {
  const t = friendsQuarrel();
  t.send({ type: 'override', pool: 9 }, { type: 'override', dc: 5 });
  expect(t.prompt().odds).toMatchObject({ pool: { value: 9 }, dc: { value: 5 } });
});

test('of three, the lowest chooses, with the highest', () => {
  const t = table();
  t.send({ type: 'startFallout', between: ['Ann', 'Bea', 'Cy'] });
  for (const successes of [2, 1, 3]) argue(t, 'charm', successes);
  expect(t.scene.prompts).toMatchObject([{ kind: 'fallout', who: 'Bea', with: 'Cy' }]);
});

test('on a tie, each takes Denial, tells it in their own words or lets it linger', () => {
  const t = quarrel(2, 2);
  expect(t.prompt().choices.map(({ id }) => id)).toEqual(['denial', 'own_words', 'linger']);
  t.answer('linger');
  t.answer('denial');
  expect([falloutOf(t, 'Ann'), falloutOf(t, 'Bea')]).toMatchObject([[], [{ effect: 'Denial' }]]);
});

test('Bitterness resists them, and keeps the Bond from growing', () => {
  const t = annTakes('bitterness', { Ann: { stats: { empathy: 1 }, bonds: bonds({ Bea: 1 }) } });
  expect([t.dc('Bea', 'charm', 'Ann'), t.dc('Cy', 'charm', 'Ann'), t.pool('Ann', 'deflect', 'Bea')]).toEqual([
    3, 2, 4,
  ]);
  expect(() => t.use('Ann', 'charm.bond', 'Bea')).toThrow('Bitterness');
});

test.each([
  [2, 1, 0],
  [0, 0, 1],
])('Resigned turns a Bond of %i into %i, and %i Slights', (before, after, slights) => {
  const t = annTakes('resigned', { Ann: { bonds: bonds({ Bea: before }) } });
  expect([t.bond('Ann', 'Bea'), t.slights('Ann')]).toEqual([after, slights]);
});

test('Lingering Hurt is a trauma, with no check', () => {
  const t = annTakes('lingering_hurt');
  t.answer('anxious');
  expect(t.sheet('Ann').social_traumas).toEqual(['Anxious']);
});

test('Denial raises the denier’s DC, and ends with their next conflict', () => {
  const first = annTakes('denial');
  expect(first.dc('Ann', 'charm', 'Bea')).toBe(2);
  first.play('Ann', 'charm', 'Bea', 0);
  first.end();
  const next = sit(first.scene.notes.character, { sides: [['Ann'], ['Bea']] });
  expect([next.dc('Ann', 'charm', 'Bea'), next.dc('Bea', 'charm', 'Ann')]).toEqual([3, 2]);
  next.play('Ann', 'charm', 'Bea', 0);
  next.end();
  expect(falloutOf(next, 'Ann')).toMatchObject([{ resolved: true }]);
});

test('Closeness Through Pain gives each a Bond and a Slight', () => {
  const t = annTakes('closeness');
  expect([t.bond('Ann', 'Bea'), t.bond('Bea', 'Ann'), t.slights('Ann'), t.slights('Bea')]).toEqual([
    1, 1, 1, 1,
  ]);
  t.send({ type: 'resolveFallout', who: 'Ann', with: 'Bea', effect: 'closeness', by: 'bond' });
  expect([t.statuses('Ann'), t.statuses('Bea')]).toEqual([[], []]);
});

test('the players can tell it in their own words', () => {
  expect(falloutOf(annTakes('own_words', {}, 'She sleeps apart.'), 'Ann')).toMatchObject([
    { words: 'She sleeps apart.' },
  ]);
});

test.each([
  ['apology', 2],
  ['ritual', 2],
  ['bond', 1],
])('resolving it by %s leaves Bonds of %i, and the entry in the note', (by, rating) => {
  const t = annTakes('bitterness', { Ann: { bonds: bonds({ Bea: 2 }) }, Bea: { bonds: bonds({ Ann: 2 }) } });
  t.send({ type: 'resolveFallout', who: 'Ann', with: 'Bea', effect: 'Bitterness', by });
  expect([t.bond('Ann', 'Bea'), t.bond('Bea', 'Ann'), t.statuses('Ann'), falloutOf(t, 'Ann').length]).toEqual(
    [rating, rating, [], 1],
  );
});

test('burning a Bond needs one each way', () => {
  const t = annTakes('bitterness', { Ann: { bonds: bonds({ Bea: 2 }) } });
  expect(() =>
    t.send({ type: 'resolveFallout', who: 'Ann', with: 'Bea', effect: 'bitterness', by: 'bond' }),
  ).toThrow('each need one');
});
