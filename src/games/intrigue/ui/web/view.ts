// What part of a web is on the screen.
import type { Ref } from '../../../../engine/ref';
import { clamp } from '../../../../engine/total';
import { boxAround, type Point } from './geometry';
import type { Layout } from './layout';

/** The point of the layout that is in the middle of the frame, and the scale. */
export interface View extends Point {
  zoom: number;
}

export function fit(points: Point[], width: number, height: number): View {
  // The margins leave room for the names of people and of factions.
  const box = boxAround(points.length ? points : [{ x: 0, y: 0 }], 56, 92);
  const zoom = clamp(Math.min((width - 28) / box.width, (height - 24) / box.height), 0.05, 1.2);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, zoom };
}

export const isInSight = ({ x, y }: Point, view: View, width: number, height: number): boolean =>
  Math.abs(x - view.x) * view.zoom < width / 2 - 24 && Math.abs(y - view.y) * view.zoom < height / 2 - 24;

/** Zooms about a point, given from the middle of the frame. */
export function zoomed(view: View, factor: number, { x, y }: Point = { x: 0, y: 0 }): View {
  const zoom = clamp(view.zoom * factor, 0.05, 3);
  const shift = 1 / view.zoom - 1 / zoom;
  return { x: view.x + x * shift, y: view.y + y * shift, zoom };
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
