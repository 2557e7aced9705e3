// One pointer pans or carries a person, and two pinch. Points are in pixels from the middle of the frame.
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { between, distance, type Point } from './geometry';

export interface Moves {
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
  /** `index` is the `data-person` of the element that was pressed. */
  carry(index: number, to: Point, from: Point): void;
  /** Without an event, the move was called off. */
  drop(event?: PointerEvent): void;
  tapGround(): void;
}

/** A press that moves less than this is a click. */
const SLACK = { mouse: 4, touch: 10 };

export function pointIn(frame: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

export const pointers =
  (moves: Moves): Attachment<HTMLElement> =>
  (frame) => {
    const down = new Map<number, Point>();
    let press = { from: { x: 0, y: 0 }, person: undefined as string | undefined, hasMoved: false };

    function callOff(): void {
      press = { ...press, person: undefined, hasMoved: true };
      moves.drop();
    }

    function pointerdown(event: PointerEvent): void {
      const target = (event.target as Element).closest<HTMLElement>('[data-person], [data-ground]');
      if (event.isPrimary) press.hasMoved = false;
      if (event.button || !target) return;
      if (event.isPrimary) down.clear();
      target.setPointerCapture(event.pointerId);
      const from = pointIn(frame, event);
      if (down.size) callOff();
      else press = { from, person: target.dataset.person, hasMoved: false };
      down.set(event.pointerId, from);
    }

    function pointermove(event: PointerEvent): void {
      const last = down.get(event.pointerId);
      if (!last) return;
      const now = pointIn(frame, event);
      press.hasMoved ||= distance(now, press.from) > SLACK[event.pointerType === 'touch' ? 'touch' : 'mouse'];
      if (!press.hasMoved) return;
      const [, other] = [...down].find(([id]) => id !== event.pointerId) ?? [];
      down.set(event.pointerId, now);
      if (press.person) return moves.carry(Number(press.person), now, press.from);
      moves.pan({ x: (now.x - last.x) / down.size, y: (now.y - last.y) / down.size });
      if (other) moves.zoom(distance(now, other) / (distance(last, other) || 1), between(now, other, 0.5));
    }

    function pointerup(event: PointerEvent): void {
      if (!down.delete(event.pointerId)) return;
      if (press.hasMoved) moves.drop(event);
      else if (!press.person) moves.tapGround();
    }

    /** The end of a drag is no click. One that comes from a key has no `detail`. */
    function click(event: MouseEvent): void {
      if (!press.hasMoved || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    }

    function keydown(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || !down.size) return;
      event.stopPropagation();
      down.clear();
      callOff();
    }

    const stops = [
      on(frame, 'pointerdown', pointerdown),
      on(frame, 'pointermove', pointermove),
      on(frame, 'pointerup', pointerup),
      on(frame, 'pointercancel', ({ pointerId }) => down.delete(pointerId) && callOff()),
      on(frame, 'click', click, { capture: true }),
      on(frame, 'keydown', keydown, { capture: true }),
    ];
    return () => stops.forEach((stop) => stop());
  };
