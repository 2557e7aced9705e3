import { plainText, recorder } from '../../../../src/engine/log';
import { system } from '../../../../src/games/morale/rules/system';
import { combatant } from '../../../../src/games/morale/rules/notes';
import { CONDITIONS, FORMULAS } from '../../../../src/games/morale/rules/tables';
import { filled } from '../../../../src/games/morale/rules/track';
import { blankSheet } from '../../../../src/engine/note-schema';
import { nameOf } from '../../../../src/engine/ref';

export const [SABLE, HALE, BRANDT] = ['Sable.md', 'Hale.md', 'Brandt.md'];

const trackOf = (sheet) => CONDITIONS.map((condition) => filled(sheet, condition)).join('/');

/** Sable before Hale and Brandt, with no vault. `boxes` is Hale's track. */
export function gate(boxes = '0/0/0/0', formulas = {}) {
  const sheet = (stats) => ({ ...blankSheet(combatant), stats });
  const hale = sheet({ vers_discipline: 2, discipline: 5, intimidation: 2 });
  boxes.split('/').forEach((count, level) => (hale[`morale_${CONDITIONS[level].id}`] = Number(count)));
  const notes = {
    combatant: {
      [SABLE]: sheet({ intimidation: 4, discipline: 0 }),
      [HALE]: hale,
      [BRANDT]: sheet({ influence: 3 }),
    },
  };
  const state = system.start(notes, {
    sides: [[SABLE], [HALE, BRANDT]],
    formulas: { ...FORMULAS, ...formulas },
  });
  const log = recorder();
  const send = (command) => system.apply(state, command, log);
  const roll = (action, result) => send({ type: 'roll', action, roll: result });
  return {
    state,
    hale,
    send,
    roll,
    hit: (ndv, more) => roll({ type: 'attack', route: 'circumstance', targets: [HALE], ...more }, ndv),
    recover: (result) => roll({ type: 'recover', by: HALE }, result),
    track: (ref = HALE) => trackOf(notes.combatant[ref]),
    said: () => log.lines.map(({ parts }) => plainText(parts, nameOf)).join('\n'),
  };
}
