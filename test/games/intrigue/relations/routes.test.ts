import fc from 'fast-check';
import { expect, it } from 'vitest';
import { factionHolds, standings } from '../../../../src/games/intrigue/relations/holds';
import { findRoutes, peopleOn } from '../../../../src/games/intrigue/relations/routes';

const bond = (holder, target, rating, more = {}) => ({ kind: 'bonds', holder, target, rating, ...more });
const token = (holder, target, more = {}) => ({ kind: 'leverage', holder, target, rating: 0, ...more });
const routes = (ties, from, to) => findRoutes(ties, from, to).map((route) => peopleOn(route).join(''));

it('puts the fewest steps first, then the strongest weakest link, with a token as 3', () => {
  const ties = [
    ...[bond('A', 'X', 5), bond('X', 'Y', 5), bond('Y', 'Q', 4)],
    ...[bond('A', 'Y', 2), token('B', 'Z'), bond('Z', 'Q', 5), bond('B', 'Y', 4), bond('A', 'Q', 1)],
  ];
  expect(routes(ties, ['A', 'B'], 'Q')).toEqual(['AQ', 'BYQ', 'BZQ', 'AYQ', 'AXYQ']);
});

it('follows no strained, spent or burned hold, none backwards, and none through the party', () => {
  const dead = [
    bond('A', 'Q', 4, { strained: true }),
    bond('A', 'Q', 0, { spent: true }),
    token('A', 'Q', { spent: true }),
  ];
  expect(routes([...dead, bond('Q', 'A', 5)], ['A'], 'Q')).toEqual([]);
  expect(routes([bond('A', 'B', 5), bond('B', 'Q', 1)], ['A', 'B'], 'Q')).toEqual(['BQ']);
  expect(routes([bond('A', 'B', 5)], ['A', 'B'], 'B')).toEqual(['AB']);
});

it('lists the strongest hold of each step, once', () => {
  const ties = [bond('A', 'X', 1), bond('X', 'Q', 2), token('X', 'Q'), token('X', 'Q')];
  expect(findRoutes(ties, ['A'], 'Q')).toEqual([[ties[0], ties[2]]]);
});

it('agrees with trying every route', () => {
  const person = fc.constantFrom(...'ABCDEFQ');
  const bonds = fc.array(fc.tuple(person, person, fc.integer({ min: 1, max: 5 })), {
    minLength: 8,
    maxLength: 24,
  });
  const agrees = fc.property(bonds, (rows) => {
    const ties = rows.map((row) => bond(...row));
    const hold = (a, b) => Math.max(0, ...rows.filter(([x, y]) => x === a && y === b).map((row) => row[2]));
    const rank = (route) =>
      route.length * 10 - Math.min(...[...route.slice(1)].map((b, i) => hold(route[i], b)));
    const onward = (route) =>
      route.endsWith('Q')
        ? [route]
        : [...'CDEFQ'].flatMap((next) =>
            hold(route.at(-1), next) && !route.includes(next) ? onward(route + next) : [],
          );
    const every = ['A', 'B'].flatMap(onward);
    const found = routes(ties, ['A', 'B'], 'Q');
    expect(every).toEqual(expect.arrayContaining(found));
    expect(new Set(found).size).toBe(found.length);
    expect(found.map(rank)).toEqual(
      every
        .map(rank)
        .sort((a, b) => a - b)
        .slice(0, 5),
    );
  });
  fc.assert(agrees, { seed: 7, numRuns: 300 });
});

const COURT = [
  bond('A', 'Q', 2),
  token('A', 'X'),
  bond('B', 'Q', 4),
  bond('X', 'A', 5, { strained: true }),
  bond('X', 'B', 1),
];

it('ranks who holds the most and who is most exposed', () => {
  expect(standings(COURT, 'holder', 2).join(' ')).toBe('A,5 B,4');
  expect(standings(COURT, 'target', 5).join(' ')).toBe('Q,6 X,3 B,1');
});

it('sums the hold of each faction on each, counting someone in two for both', () => {
  const groups = { A: ['Guild'], B: ['guild', 'Temple'], Q: ['Crown'], X: ['Crown'] };
  const { factions, hold } = factionHolds(COURT, (ref) => groups[ref]);
  expect(factions.map(({ name }) => name)).toEqual(['Crown', 'Guild', 'Temple']);
  expect([hold('guild', 'crown'), hold('temple', 'crown'), hold('crown', 'guild')]).toEqual([9, 4, 1]);
});
