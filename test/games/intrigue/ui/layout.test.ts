import { expect, it } from 'vitest';
import { strokesOf } from '../../../../src/games/intrigue/ui/relations/drawing';
import { grapher } from '../../../../src/games/intrigue/ui/relations/graph';
import { layOut } from '../../../../src/games/intrigue/ui/relations/layout';

const PORTRAIT_WIDTH = 44;

const tie = (holder, target) => ({ id: `${holder} ${target}`, holder: `${holder}`, target: `${target}` });
const range = (count) => Array.from({ length: count }, (_, i) => i);
const place = (ties, kept = new Map()) =>
  layOut(grapher()(ties), { kept, pause: async () => {}, wanted: () => true });

const leastGap = (layout) => {
  const points = [...layout.values()];
  return Math.min(
    ...points.flatMap((a, i) => points.slice(i + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
  );
};

it.each([
  ['five in a ring', range(5).map((i) => tie(i, (i + 1) % 5))],
  ['a hub with 199 followers', range(199).map((i) => tie(i, 'Queen'))],
  ['100 couples', range(100).map((i) => tie(i, i + 100))],
  ['30 who all know each other', range(30).flatMap((i) => range(i).map((j) => tie(i, j)))],
])('keeps portraits apart for %s', async (_, ties) => {
  expect(leastGap(await place(ties))).toBeGreaterThan(PORTRAIT_WIDTH);
});

it('finds room for a newcomer without moving anyone', async () => {
  const ties = range(20).map((i) => tie(i, (i * 7 + 1) % 20));
  const before = await place(ties);
  const after = await place([...ties, tie('Newcomer', 3)], before);
  for (const [ref, { x, y }] of before) expect(after.get(ref)).toMatchObject({ x, y });
  expect(after.size).toBe(21);
  expect(leastGap(after)).toBeGreaterThan(PORTRAIT_WIDTH);
});

it('bends the arrows between neighbours apart and into the ring, clear of the names outside it', async () => {
  const ring = range(6).map((i) => ({ ...tie(i, (i + 1) % 6), kind: 'bonds', rating: 1 }));
  const layout = await place(ring);
  const tokens = [tie(0, 1), tie(1, 0), tie(1, 0)].map((token) => ({ ...token, kind: 'leverage' }));
  const bends = strokesOf([...ring, ...tokens], layout).flatMap(({ lines }) => lines.match(/(?<=Q)\S+ \S+/g));
  const [a, b] = [layout.get('0'), layout.get('1')];
  const toTheRim = Math.hypot(a.x + b.x, a.y + b.y) / 2;
  expect(bends).toHaveLength(8);
  expect(new Set(bends).size).toBe(8);
  for (const bend of bends) expect(Math.hypot(...bend.split(' ').map(Number))).toBeLessThan(toTheRim);
});
