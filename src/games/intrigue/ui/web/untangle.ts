// Moves one person at a time to a nearby spot where fewer lines cross.
import { sum } from '../../../../engine/total';
import { around, cross, distance, isBeside, type Point } from './geometry';
import { UNIT, type Apart, type Body, type Spring } from './stress';

/** The least distance between two people, which leaves room for a name and an arrow. */
export const ROOM = 120;
const SWEEPS = 4;
const REACHES = [20, 55, 110, 180];
const DIRECTIONS = 8;
const COST = { crossing: 5, brush: 2.5, fromFaction: 8 };
const BRUSH = 44;

export interface Tangle {
  people: Body[];
  /** The places of those who are left out for now. */
  absent: Point[];
  /** The unseen middle of each person's faction. */
  hubs: Map<Body, Body>;
  lines: Spring[];
  apart: Apart;
}

/** Stops counting at `enough`. */
function costAt(tangle: Tangle, body: Body, spot: Point, enough = Infinity): number {
  const { people, absent, hubs, lines, apart } = tangle;
  if (absent.some((other) => distance(spot, other) < ROOM - 1)) return Infinity;
  let cost = 0;
  for (const other of people) {
    if (other === body) continue;
    const gap = distance(spot, other);
    if (gap < ROOM - 1) return Infinity;
    cost += (gap / UNIT / apart(body, other) - 1) ** 2;
  }
  const hub = hubs.get(body);
  if (hub) cost += COST.fromFaction * Math.max(0, distance(spot, hub) / UNIT - apart(body, hub)) ** 2;
  for (const [a, b] of lines) {
    if (cost >= enough) break;
    if (a !== body && b !== body) {
      if (isBeside(a, b, spot, BRUSH)) cost += COST.brush;
      continue;
    }
    const end = a === body ? b : a;
    for (const [c, d] of lines) if (c !== body && d !== body && cross(spot, end, c, d)) cost += COST.crossing;
    for (const other of people)
      if (other !== body && other !== end && isBeside(spot, end, other, BRUSH)) cost += COST.brush;
  }
  return cost;
}

function step(tangle: Tangle, body: Body, sweep: number): void {
  const friends = tangle.lines.flatMap(([a, b]) => (a === body ? b : b === body ? a : []));
  const circles = [
    ...REACHES.map((reach) => [body, reach] as const),
    ...friends.map((friend) => [friend, UNIT] as const),
  ];
  let best = { spot: body as Point, cost: costAt(tangle, body, body) };
  for (const [middle, reach] of circles) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const spot = around(middle, reach, ((turn + sweep / SWEEPS) * 2 * Math.PI) / DIRECTIONS);
      const cost = costAt(tangle, body, spot, best.cost);
      if (cost < best.cost) best = { spot, cost };
    }
  }
  [body.x, body.y] = [best.spot.x, best.spot.y];
}

/** In a tight crowd there is no free spot, so neighbours trade places. */
function trade(tangle: Tangle, a: Body, b: Body): void {
  const cost = () => costAt(tangle, a, a) + costAt(tangle, b, b);
  const swap = () => ([a.x, a.y, b.x, b.y] = [b.x, b.y, a.x, a.y]);
  const before = cost();
  swap();
  if (cost() >= before) swap();
}

/** Gives how tangled those who may move still are. */
export function* untangle(tangle: Tangle): Generator<void, number> {
  const free = tangle.people.filter(({ isFixed }) => !isFixed);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const body of free) {
      for (const other of free)
        if (other.index < body.index && distance(body, other) < 2 * UNIT) trade(tangle, body, other);
      step(tangle, body, sweep);
      yield;
    }
  }
  return sum(free.map((body) => costAt(tangle, body, body)));
}
