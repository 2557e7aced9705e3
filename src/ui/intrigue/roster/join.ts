import { bringIn, copyOf, type IntrigueSession } from '../../../play/intrigue/cast';
import { isUnwritten } from '../../../rules/ref';
import type { Host } from '../../host';
import { sideName, SIDES } from '../board';
import { extraCopy, pickCharacter, quickNpc } from '../setup/newcomer';

/** Has a note, an extra copy of one or a quick NPC join a running scene. */
export async function join(host: Host, session: IntrigueSession): Promise<void> {
  const scene = () => session.story().state;
  const picked = await pickCharacter(host, scene().seats[0]?.ref ?? '');
  if (!picked) return;
  const arrivals = [false, true].flatMap((hidden) =>
    SIDES.map((side) => ({
      label: sideName(scene().sideNames, side) + (hidden ? ', hidden from the players' : ''),
      value: { side, hidden },
    })),
  );
  const arrival = await host.pick('On which side?', arrivals);
  if (!arrival) return;
  await bringIn(host.desk, session, picked);
  const known = scene().notes.character[picked];
  if (known && scene().seats.some(({ ref }) => ref === picked)) {
    const who = copyOf(host.desk, picked, Object.keys(scene().notes.character));
    session.send({ type: 'join', who, sheet: extraCopy(known), ...arrival });
  } else {
    session.send({
      type: 'join',
      who: picked,
      ...arrival,
      ...(isUnwritten(picked) && !known && { sheet: quickNpc() }),
    });
  }
}
