import { plainText, recorder } from '../../../../src/engine/log';
import { blankSheet } from '../../../../src/engine/note-schema';
import { nameOf } from '../../../../src/engine/ref';
import { newRomance } from '../../../../src/games/romance/rules/romance';
import { lover } from '../../../../src/games/romance/rules/notes';
import { system } from '../../../../src/games/romance/rules/system';

const THREE = ['Influential rival', 'Cheating hearts', 'Deal breaker'];

export const sheetFor = (people, { obstacles = THREE, ...rest } = {}) => ({
  ...newRomance(people),
  obstacles: Object.fromEntries(obstacles.map((obstacle) => [obstacle, { obstacle, cleared: false }])),
  ...rest,
});

/** Ann, Bo and Cy, with these romances. `Us` is Ann and Bo's. */
export function play(romances = { Us: sheetFor(['Ann', 'Bo']) }, stats = {}) {
  const people = ['Ann', 'Bo', 'Cy'];
  const pools = { heart: 10, romance_wits: 9, romance_focus: 3, romance_hits: 7 };
  const lovers = Object.fromEntries(
    people.map((ref) => [ref, { ...blankSheet(lover), ...pools, ...stats[ref] }]),
  );
  const scene = system.start({ lover: lovers, romance: romances }, { people, dice: '3d6' });
  const log = recorder();
  const send = (type, command = {}) => system.apply(scene, { type, ...command }, log);
  const call = (caller = 'Ann', guests = ['Bo'], accepted = true) =>
    send('call', { caller, guests, accepted });

  /** The first one named calls the meeting. */
  function meet(margins) {
    const [caller, ...guests] = Object.keys(margins);
    call(caller, guests);
    for (const [ref, roll] of Object.entries(margins)) send('flirt', { ref, roll });
  }

  function suffer(chosen, asked) {
    send('choose', { chosen });
    send('suffer', asked);
  }

  return {
    ...lovers,
    ...romances,
    scene,
    send,
    call,
    meet,
    suffer,
    create(draft) {
      send('draft', { draft });
      send('finish', { creates: true });
    },
    tragedy(chosen, asked) {
      meet({ Ann: -1, Bo: 0 });
      send('interfere', { interference: true });
      suffer(chosen, asked);
    },
    keep: (type, upkeep, romance = 'Us') => send('upkeep', { romance, upkeep: { type, ...upkeep } }),
    said: () => log.lines.map(({ parts }) => plainText(parts, nameOf)).join('\n'),
  };
}
