// Where each person stands in a web. The same graph always gives the same places.
import { inBackground, type Pause } from '../../../../play/background';
import type { Ref } from '../../../../engine/ref';
import { settling, type Body } from './forces';
import type { Graph } from './graph';

export interface Point {
  x: number;
  y: number;
}

export type Layout = ReadonlyMap<Ref, Point>;

/** Up to this many stand in a ring, where no line can pass behind a third person. */
const MOST_IN_A_RING = 8;
const SPACING = 150;
const GOLDEN_ANGLE = 2.39996;

/** Each person goes beside one they are tied to, where there is one, so that fewer lines cross. */
function chained({ people, ties }: Graph): Ref[] {
  const rest = [...people];
  const chain = rest.splice(0, 1);
  while (rest.length) {
    const last = chain.at(-1);
    const isTied = (ref: Ref) =>
      ties.some(
        ({ holder, target }) => (holder === ref && target === last) || (holder === last && target === ref),
      );
    chain.push(...rest.splice(Math.max(0, rest.findLastIndex(isTied)), 1));
  }
  return chain;
}

function ring(people: Ref[], centre?: Ref): Layout {
  const step = (2 * Math.PI) / people.length;
  const radius = Math.max(centre ? SPACING : 0, (SPACING * 0.45) / Math.sin(Math.min(step, Math.PI) / 2));
  // Two people stand side by side; otherwise the first is at the top.
  const start = people.length > 2 ? -Math.PI / 2 : 0;
  const resolver = new Map(
    people.map((ref, i) => [
      ref,
      { x: radius * Math.cos(start + i * step), y: radius * Math.sin(start + i * step) },
    ]),
  );
  return centre ? resolver.set(centre, { x: 0, y: 0 }) : resolver;
}

interface Work {
  /** These people stay where they are. */
  kept: Layout;
  focus?: Ref;
  pause: Pause;
  wanted: () => boolean;
}

/** Resolves to nothing if it is no longer wanted. */
export async function layOut(
  graph: Graph,
  { kept, focus, pause, wanted }: Work,
): Promise<Layout | undefined> {
  const others = graph.people.filter((ref) => ref !== focus);
  if (!kept.size && others.length <= MOST_IN_A_RING * (focus ? 1.5 : 1)) {
    return ring(focus ? others : chained(graph), focus);
  }
  const bodies = new Map(
    graph.people.map((ref, i): [Ref, Body] => {
      const pin = kept.get(ref) ?? (ref === focus ? { x: 0, y: 0 } : undefined);
      // A sunflower's spiral, with the best connected in the middle.
      const [radius, angle] = [30 * Math.sqrt(i + 0.5), i * GOLDEN_ANGLE];
      const { x, y } = pin ?? { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
      return [ref, { x, y, dx: 0, dy: 0, springs: 0, pinned: Boolean(pin) }];
    }),
  );
  const done = await inBackground(settling(bodies, graph.ties), (step) => step(), pause, wanted);
  return done ? new Map([...kept, ...bodies]) : undefined;
}
