// All that players may see of a romance scene. Anyone may be an NPC, so no stat and no other romance is shown.
import { listed, phrase, who, type Part } from '../../../engine/log';
import type { ForPlayers, PlayerSeat } from '../../../engine/players';
import type { Ref } from '../../../engine/ref';
import { nextToFlirt } from './meeting';
import { openObstacles } from './romance';
import { meetingRomance, type Meeting, type RomanceScene } from './state';

function whoActs(meeting: Meeting): Ref | undefined {
  if (meeting.phase === 'interrupted') return undefined;
  return meeting.phase === 'flirting' ? nextToFlirt(meeting) : meeting.controller;
}

function heading(meeting: Meeting): Part[] {
  const up = whoActs(meeting);
  if (!up) return ['The meeting goes wrong'];
  return phrase`${who(up)} ${meeting.phase === 'flirting' ? 'flirts' : 'is in control'}`;
}

function playerSeat(meeting: Meeting, ref: Ref): PlayerSeat {
  const margin = meeting.flirts[ref]?.margin ?? null;
  return {
    ref,
    status: margin === null ? 'Yet to flirt' : margin < 0 ? 'Stumbled' : 'Flirted well',
    role: ref === whoActs(meeting) ? 'acts' : undefined,
  };
}

export const forPlayers: ForPlayers<RomanceScene> = {
  view(scene) {
    const { meeting } = scene;
    // The cast is everyone who might be invited, and the players may not have met them.
    if (!meeting) return { heading: ['Between meetings'], sides: [] };
    const [caller, ...guests] = meeting.people.map((ref) => playerSeat(meeting, ref));
    const romance = meetingRomance(scene)?.sheet;
    const obstacles = romance ? openObstacles(romance) : [];
    return {
      heading: heading(meeting),
      sides: [
        { name: 'Invites', seats: caller ? [caller] : [] },
        { name: 'Invited', seats: guests },
      ],
      facts: [
        ...(romance ? [phrase`Devotion ${romance.devotion}`] : []),
        ...(obstacles.length ? [phrase`In their way: ${listed(obstacles)}`] : []),
      ],
    };
  },
};
