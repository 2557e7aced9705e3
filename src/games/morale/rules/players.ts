// All that players may see of a morale scene. Discipline, targets and what holds a condition are the GM's.
import { phrase, who } from '../../../engine/log';
import type { ForPlayers, PlayerSeat } from '../../../engine/players';
import type { Ref } from '../../../engine/ref';
import { sheetOf, whoIsUp, type Conflict, type Member } from './state';
import { SIDES } from './tables';
import { describeTrack, worstOf } from './track';

/** The party sees its own boxes, and of a foe only the worst. */
function playerSeat(state: Conflict, { ref, side }: Member, up: Ref | undefined): PlayerSeat {
  const sheet = sheetOf(state, ref);
  const worst = worstOf(sheet);
  return {
    ref,
    status: sheet.morale_unconscious ? 'Unconscious' : worst ? undefined : 'Steady',
    conditions: worst ? [side ? worst.name : describeTrack(sheet)] : [],
    role: ref === up ? 'acts' : undefined,
  };
}

export const forPlayers: ForPlayers<Conflict> = {
  view(state, called) {
    const up = called ?? whoIsUp(state)?.ref;
    return {
      heading: phrase`Round ${state.round}${up ? phrase`: ${who(up)}’s turn` : ''}`,
      sides: SIDES.map((name, side) => ({
        name,
        seats: state.members
          .filter((member) => member.side === side)
          .map((member) => playerSeat(state, member, up)),
      })),
    };
  },
};
