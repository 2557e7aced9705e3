import { expect, it } from 'vitest';
import { seededDice } from '../../../../src/dice/random';
import { curvesOf, RADIUS } from '../../../../src/games/intrigue/ui/web/curves';
import { grapher } from '../../../../src/games/intrigue/ui/web/graph';
import { layOut } from '../../../../src/games/intrigue/ui/web/layout';
import { clearOfNames } from '../../../../src/games/intrigue/ui/web/names';

const tie = (holder, target) => ({ kind: 'bonds', rating: 2, holder: `${holder}`, target: `${target}` });
const range = (count) => Array.from({ length: count }, (_, i) => i);
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const mean = (values) => values.reduce((all, value) => all + value) / values.length;
const pairsOf = (items) => items.flatMap((a, i) => items.slice(i + 1).map((b) => [a, b]));
const leastGap = (layout) =>
  pairsOf([...layout.values()]).reduce((least, [a, b]) => Math.min(least, gap(a, b)), 1e9);

const inThree = (ref) => `faction ${ref % 3}`;
const inNone = () => '';

const place = (lines, { people = [], kept = new Map(), groupOf = inNone } = {}) =>
  layOut(grapher()(lines, people), { kept, groupOf, pause: async () => {}, wanted: () => true });

/** `loyalty` in ten of the ties are made to stay within a faction. No two join the same people. */
function seededWeb(seed, loyalty, size = 20, count = 30) {
  const dice = seededDice(seed);
  const lines = new Map();
  while (lines.size < count) {
    const isLoyal = dice(10) <= loyalty;
    const a = dice(size) - 1;
    const others = range(size).filter((b) => b !== a && (!isLoyal || inThree(a) === inThree(b)));
    const b = others[dice(others.length) - 1];
    lines.set(`${[a, b].sort()}`, tie(a, b));
  }
  return { people: range(size).map(String), lines: [...lines.values()] };
}

/** Points along a path as it is drawn. */
function trace(path) {
  const numbers = path.match(/-?[\d.]+/g).map(Number);
  const points = range(numbers.length / 2).map((i) => ({ x: numbers[2 * i], y: numbers[2 * i + 1] }));
  const mix = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  const shares = range(42).map((i) => i / 41);
  if (!path.includes('Q')) return points.slice(1).flatMap((b, i) => shares.map((t) => mix(points[i], b, t)));
  return shares.map((t) => mix(mix(points[0], points[1], t), mix(points[1], points[2], t), t));
}

const drawn = (lines, layout) =>
  curvesOf(lines, layout, () => RADIUS.npc).map(({ line, path }) => ({ line, points: trace(path) }));

function crossings(curves) {
  const turn = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const pieces = curves.map(({ points }) => points.slice(1).map((b, i) => [points[i], b]));
  let count = 0;
  for (const [one, other] of pairsOf(pieces))
    for (const [a, b] of one)
      for (const [c, d] of other)
        count += +(turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
  return count;
}

const throughStrangers = (curves, layout) =>
  curves.flatMap(({ line: { holder, target }, points }) =>
    [...layout]
      .filter(
        ([ref, spot]) => ref !== holder && ref !== target && points.some((p) => gap(p, spot) <= RADIUS.pc),
      )
      .map(([ref]) => `${holder} to ${target} through ${ref}`),
  );

it.each([
  ['in three factions', 7, inThree],
  ['with ties at random', 0, inNone],
])(
  'draws 20 webs of 20 people %s with at most 5 crossings on average, and none through a stranger',
  async (_, loyalty, groupOf) => {
    const counts = [];
    for (const seed of range(20)) {
      const { people, lines } = seededWeb(seed, loyalty);
      const layout = await place(lines, { people, groupOf });
      const curves = drawn(lines, layout);
      expect(curves).toHaveLength(30);
      expect(throughStrangers(curves, layout)).toEqual([]);
      counts.push(crossings(curves));
    }
    expect(mean(counts)).toBeLessThanOrEqual(5);
  },
  30_000,
);

it('keeps a faction together, even where its ties lead elsewhere', async () => {
  const { people, lines } = seededWeb(3, 0);
  const layout = await place(lines, { people, groupOf: inThree });
  const apart = (isAllied) =>
    mean(
      pairsOf(people)
        .filter(([a, b]) => (inThree(a) === inThree(b)) === isAllied)
        .map(([a, b]) => gap(layout.get(a), layout.get(b))),
    );
  expect(apart(true)).toBeLessThan(apart(false) * 0.6);
});

it('hops around people where no bend is clear', async () => {
  const { people, lines } = seededWeb(1, 5, 120, 300);
  const layout = await place(lines, { people, groupOf: inThree });
  expect(curvesOf(lines, layout, () => RADIUS.npc).some(({ path }) => !path.includes('Q'))).toBe(true);
  expect(throughStrangers(drawn(lines, layout), layout)).toEqual([]);
}, 30_000);

it.each([
  ['five in a ring', range(5).map((i) => tie(i, (i + 1) % 5))],
  ['a hub with 199 followers', range(199).map((i) => tie(i, 'Queen'))],
  ['100 couples', range(100).map((i) => tie(i, i + 100))],
  ['30 who all know each other', range(30).flatMap((i) => range(i).map((j) => tie(i, j)))],
])('keeps portraits apart for %s', async (_, lines) => {
  expect(leastGap(await place(lines))).toBeGreaterThan(3 * RADIUS.pc);
});

it('finds room for each newcomer without moving anyone', async () => {
  let kept = await place([tie(0, 1)]);
  const lines = [tie(0, 1)];
  for (const newcomer of range(18).map((i) => i + 2)) {
    lines.push(tie(newcomer, (newcomer * 7) % (newcomer - 1)));
    const after = await place(lines, { kept, groupOf: inThree });
    for (const [ref, spot] of kept) expect(after.get(ref)).toEqual(spot);
    expect(after.size).toBe(kept.size + 1);
    kept = after;
  }
  expect(leastGap(kept)).toBeGreaterThan(3 * RADIUS.pc);
});

it('draws the lines between two people apart, and several tokens as one', async () => {
  const tokens = [tie(0, 1), tie(1, 0), tie(1, 0)].map((token) => ({ ...token, kind: 'leverage' }));
  const lines = [tie(0, 1), tie(1, 0), ...tokens];
  const middles = drawn(lines, await place(lines)).map(({ points }) => points[21]);
  expect(middles).toHaveLength(4);
  expect(leastGap(middles)).toBeGreaterThan(15);
});

it('moves a line’s words off a name, and leaves out those that have no room', () => {
  const at = (y, x = 0) => ({ x, y, half: 20 });
  expect(clearOfNames([at(10), at(10, 200)], [at(0)], 0.5)).toEqual([at(30), at(10, 200)]);
  expect(clearOfNames([at(10)], [at(0), at(40), at(-30)], 0.5)).toEqual([]);
});
