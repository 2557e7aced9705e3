// The geometry of a web on the screen: the view, the arrows, and which names have room.
import type { Tie } from '../../relations/ties';
import { nameOf, type Ref } from '../../../../engine/ref';
import { clamp } from '../../../../engine/total';
import type { Layout, Point } from './layout';

/** A portrait's radius, before zooming. */
const RADIUS = 22;
const LANE = 36;
const LEAN = 24;
const LABEL = { letter: 7, most: 112, height: 16 };

/** The point of the layout that is in the middle of the frame, and the scale. */
export interface View extends Point {
  zoom: number;
}

export function fit(points: Point[], width: number, height: number): View {
  const span = (values: number[]) => [Math.min(...values) - RADIUS, Math.max(...values) + RADIUS] as const;
  const [left, right] = span(points.map(({ x }) => x));
  const [top, bottom] = span(points.map(({ y }) => y));
  // The margins leave room for the names.
  const zoom = clamp(Math.min((width - 92) / (right - left), (height - 56) / (bottom - top)), 0.05, 1.3);
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
}

/** All the arrows that look alike are one path, so that a thousand cost little more than ten. */
export interface Stroke {
  look: string;
  width: number;
  lines: string;
  heads: string;
}

const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

const along = (from: Point, to: Point, distance: number, aside = 0): Point => {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + dx * distance - dy * aside, y: from.y + dy * distance + dx * aside };
};

/** Where the arrow in one of `lanes` bends to. They fan out, and lean to the middle, since names face outwards. */
function bendOf(from: Point, to: Point, lane: number, lanes: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const fan = ((lanes - 1) * LANE) / 2;
  const middle = (from.x * to.y - from.y * to.x) / length;
  return along(from, to, length / 2, lane * LANE - fan + clamp(middle / 2, -fan - LEAN, fan + LEAN));
}

/** The arrows between each two people. Several tokens of one holder share an arrow. */
function byPair(ties: Tie[]): Tie[][] {
  const pairs = new Map<string, Tie[]>();
  for (const tie of ties) {
    const key = [tie.holder, tie.target].sort().join('\n');
    const pair = pairs.get(key) ?? [];
    if (!pair.some(({ kind, holder }) => kind === tie.kind && holder === tie.holder)) pair.push(tie);
    pairs.set(key, pair);
  }
  return [...pairs.values()];
}

export function strokesOf(ties: Tie[], layout: Layout): Stroke[] {
  const strokes = new Map<string, Stroke>();

  function draw({ kind, holder, target, rating, strained }: Tie, lane: number, pair: Tie[]): void {
    const [from, to] = [layout.get(holder), layout.get(target)];
    if (!from || !to) return;
    // Lanes count from the same side, whichever way an arrow points.
    const bend = bendOf(from, to, holder < target ? lane : pair.length - 1 - lane, pair.length);
    const width = kind === 'bonds' ? 0.3 + rating : 2.5;
    const tip = along(to, bend, RADIUS + 3);
    const corner = (side: number) => at(along(tip, bend, 8 + width, side * (3 + width * 0.7)));

    const look = strained ? 'strained' : kind;
    const stroke = strokes.get(look + width) ?? { look, width, lines: '', heads: '' };
    stroke.lines += `M${at(along(from, bend, RADIUS + 2))}Q${at(bend)} ${at(along(tip, bend, 7 + width))}`;
    stroke.heads += `M${at(tip)}L${corner(1)} ${corner(-1)}z`;
    strokes.set(look + width, stroke);
  }

  for (const pair of byPair(ties)) pair.forEach(draw);
  return [...strokes.values()];
}

/** As on a map, a name is shown unless one that comes before it is in the way. */
export function labelled(people: Ref[], layout: Layout, zoom: number): Set<Ref> {
  const shown = new Map<Ref, Point & { half: number }>();
  for (const ref of people) {
    const { x = 0, y = 0 } = layout.get(ref) ?? {};
    const half = Math.min(LABEL.most, nameOf(ref).length * LABEL.letter + 8) / 2;
    // Far out, names are thinned further, or they would hide the web.
    const rowHeight = LABEL.height * (zoom < 0.5 ? 3 : 1);
    const isInTheWay = (other: Point & { half: number }) =>
      Math.abs(other.x - x) * zoom < other.half + half && Math.abs(other.y - y) * zoom < rowHeight;
    if (![...shown.values()].some(isInTheWay)) shown.set(ref, { x, y, half });
  }
  return new Set(shown.keys());
}

/** The nearest person in a direction, with a penalty for lying off to its side. */
export function nextTowards(from: Point, direction: Point, people: Ref[], layout: Layout): Ref | undefined {
  const scored = people.flatMap((ref) => {
    const { x, y } = layout.get(ref) ?? from;
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
    return ahead > 1 ? [{ ref, cost: ahead + 2 * aside }] : [];
  });
  return scored.sort((a, b) => a.cost - b.cost)[0]?.ref;
}
