// All that players may see. It is built up from nothing, so a secret can't be left in by mistake.
import { namesAny, type Line, type Part } from '../../../../engine/log';
import { nameForPlayers, nameOf, type Ref } from '../../../../engine/ref';
import type { Scene, Side } from '../state';
import { isVisible } from '../effects/statuses';
import { roster, stage, type SeatView } from './roster';

type Composure = 'Composed' | 'Ruffled' | 'Wavering' | 'At breaking point' | 'Faltered';

interface PlayerSeat {
  ref: Ref;
  name: string;
  /** The portrait of an NPC under an alias would give them away. */
  showsPortrait: boolean;
  side: Side;
  composure: Composure;
  /** Only a player's character shows numbers. */
  track: { slights: number; face: number } | null;
  conditions: string[];
}

export interface PlayerView {
  round: number;
  sideNames: [string, string];
  up: { ref: Ref; name: string } | null;
  seats: PlayerSeat[];
  dice: { name: string; faces: number[]; hitsOn: number } | null;
  momentum: number | null;
  mood: string | null;
}

function composureOf({ sidelined, slights, face, nearFalter }: SeatView): Composure {
  if (sidelined) return 'Faltered';
  if (!slights) return 'Composed';
  if (nearFalter) return 'At breaking point';
  return face && slights * 2 >= face.value ? 'Wavering' : 'Ruffled';
}

const playerSeat = (seat: SeatView): PlayerSeat => ({
  ref: seat.ref,
  name: seat.alias || nameOf(seat.ref),
  showsPortrait: seat.player || !seat.alias,
  side: seat.side,
  composure: composureOf(seat),
  track: seat.player && seat.face ? { slights: seat.slights, face: seat.face.value } : null,
  conditions: [...new Set(seat.statuses.filter(isVisible).map(({ name }) => name))],
});

export function playerView(scene: Scene): PlayerView {
  const { round, up, momentum, mood } = stage(scene);
  const { hidden, lastRoll, aliases } = scene;
  return {
    round,
    sideNames: scene.sideNames,
    up: up === null || hidden.includes(up) ? null : { ref: up, name: nameForPlayers(aliases, up) },
    seats: roster(scene).flatMap((seat) => (seat.hidden ? [] : playerSeat(seat))),
    dice:
      lastRoll && !hidden.includes(lastRoll.who)
        ? { name: nameForPlayers(aliases, lastRoll.who), faces: lastRoll.faces, hitsOn: lastRoll.hitsOn }
        : null,
    momentum: momentum?.value ?? null,
    mood: mood?.words ?? null,
  };
}

const isOpen = (part: Part) => typeof part === 'string' || !('gm' in part);

/**
 * The log without the GM's words. A line that names someone who is `hidden` now goes too, and so do the details
 * under a line that has gone, since they would reveal it.
 */
export function playerLines(lines: Line[], hidden: Ref[]): Line[] {
  let headShown = true;
  return lines.flatMap((line) => {
    const parts = line.parts.filter(isOpen);
    const shown = parts.length > 0 && !namesAny(parts, hidden);
    if (!line.detail) headShown = shown;
    return shown && headShown ? { ...line, parts } : [];
  });
}
