// People push one another away, ties pull them together, and the whole cools until it stands still.
import type { Tie } from '../../relations/ties';
import type { Ref } from '../../../../engine/ref';

export interface Body {
  x: number;
  y: number;
  /** Its speed. */
  dx: number;
  dy: number;
  /** How many ties pull on it. */
  springs: number;
  pinned: boolean;
}

const STEPS = 160;
const COOLING = 0.97;
const FRICTION = 0.6;
const REPULSION = 600;
const SPRING_LENGTH = 130;
/** The least distance between two people, which leaves room for a name and an arrow. */
const ROOM = 110;
/** Towards the middle. It is stronger vertically, since frames are wide. */
const GRAVITY = { x: 0.06, y: 0.12 };

/** Moves `body` by a share of the way to `other`, or away from it if the share is negative. */
function pull(body: Body, other: Body, share: number): void {
  body.dx += (other.x - body.x) * share;
  body.dy += (other.y - body.y) * share;
}

const distance = (a: Body, b: Body) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) || 1;

/** The steps that bring the bodies to rest. Each is short, so that the app can paint between them. */
export function settling(byRef: Map<Ref, Body>, ties: Tie[]): (() => void)[] {
  const bodies = [...byRef.values()];
  const free = bodies.filter(({ pinned }) => !pinned);
  const springs = ties.flatMap(({ holder, target }) => {
    const [a, b] = [byRef.get(holder), byRef.get(target)];
    return a && b ? { a, b } : [];
  });
  for (const { a, b } of springs) for (const end of [a, b]) end.springs++;

  function step(heat: number): void {
    for (const { a, b } of springs) {
      // The better connected end gives less, or a hub would be thrown about.
      const stretch = (heat * (1 - SPRING_LENGTH / distance(a, b))) / Math.min(a.springs, b.springs);
      pull(a, b, (stretch * b.springs) / (a.springs + b.springs));
      pull(b, a, (stretch * a.springs) / (a.springs + b.springs));
    }
    for (const body of free) {
      for (const other of bodies) {
        const apart = distance(body, other);
        pull(body, other, (-REPULSION * heat) / apart ** 2 + Math.min(0, 1 - ROOM / apart) / 3);
      }
    }
    for (const body of free) {
      body.dx = (body.dx - body.x * GRAVITY.x * heat) * FRICTION;
      body.dy = (body.dy - body.y * GRAVITY.y * heat) * FRICTION;
      body.x += body.dx;
      body.y += body.dy;
    }
  }

  return Array.from({ length: STEPS }, (_, i) => () => step(COOLING ** i));
}
