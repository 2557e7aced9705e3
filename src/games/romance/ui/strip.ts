import type { Ref } from '../../../engine/ref';
import type { StripPerson } from '../../../ui/parts/strip/person';
import { loverIn, type RomanceScene } from '../rules/state';

/** Lovers take no sides. Between meetings, a click says who calls the next one. */
export function inStrip(scene: RomanceScene, ref: Ref): StripPerson {
  const { meeting } = scene;
  const wits = loverIn(scene, ref).romance_wits;
  return {
    ref,
    side: 0,
    marks: wits === null ? [] : [`Wits ${wits}`],
    acted: meeting?.phase === 'flirting' && meeting.flirts[ref]?.margin != null,
    out: meeting ? !meeting.people.includes(ref) : false,
    does: meeting ? 'Open' : 'Called by',
  };
}
