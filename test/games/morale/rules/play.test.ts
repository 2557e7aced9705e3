import { expect, test } from 'vitest';
import { rollFaces, seededDice } from '../../../../src/dice/random';
import { whyRefused, needsDisciplineRoll } from '../../../../src/games/morale/rules/checks';
import { system } from '../../../../src/games/morale/rules/system';
import { combatant } from '../../../../src/games/morale/rules/notes';
import { ACTIONS, CONDITIONS, FORMULAS, ROUTES } from '../../../../src/games/morale/rules/tables';
import { filled, sourcesOfRow } from '../../../../src/games/morale/rules/track';
import { survivesEveryFault } from '../../../play/faults';
import { launch, memoryVault } from '../../../play/memory-vault';
import { settled } from '../../../play/tally';
import { HALE, SABLE } from './gate';

const NOTES = {
  [SABLE]: '---\n# sly\nDiscipline: 1\nskills:\n  Animal Handling: "3"\n---\nSable.\n',
  [HALE]: '---\r\nvers_discipline: 2\r\nmorale_unnerved: 1 # since dawn\r\n---\r\nHale.',
  'Log.md': '# Log\n',
};

const start = (core) =>
  core.scenes.start(system, {
    title: 'The gate',
    log: 'Log.md',
    notes: [SABLE, HALE].map((path) => [combatant, path]),
    setup: { sides: [[SABLE], [HALE, HALE]], formulas: FORMULAS },
  });

test('ending a round survives a fault at every write', () =>
  survivesEveryFault({
    system,
    notes: NOTES,
    async prepare(core) {
      const scene = await start(core);
      const aura = {
        type: 'attack',
        route: 'ability',
        targets: [SABLE, HALE],
        cause: 'Aura',
        environmental: true,
      };
      scene.send({ type: 'roll', action: aura, roll: 4 });
      return scene;
    },
    last: (scene) => scene.send({ type: 'endRound' }),
  }));

function legalCommand(state, die) {
  const any = (list) => list[die(list.length) - 1];
  const someone = () => any(state.members).ref;
  const cause = any(['Aura', 'Crypt: "deep" [[x]]']);
  if (die(3) === 1) {
    const who = someone();
    const set = { type: 'set', who, level: die(4) - 1, count: die(2) - 1 };
    return any([{ type: 'endRound' }, { type: 'wake', who }, { type: 'release', who, source: cause }, set]);
  }
  const wanted = {
    type: any(['attack', 'attack', ...Object.keys(ACTIONS)]),
    route: any(Object.keys(ROUTES)),
    by: someone(),
    targets: [someone(), someone()],
    rating: die(6),
    environmental: die(3) === 1,
    cause,
  };
  if (whyRefused(state, wanted)) return legalCommand(state, die);
  const action = needsDisciplineRoll(state, wanted) ? { type: 'act', by: wanted.by } : wanted;
  const typed = action.route === 'circumstance' || die(2) === 1;
  return { type: 'roll', action, roll: typed ? die(12) - 3 : rollFaces(die, 3) };
}

const weight = (sheet) => CONDITIONS.reduce((sum, row, level) => sum + filled(sheet, row) * (level + 1), 0);

test('random play keeps the caps, resumes exactly and undoes to the start', async () => {
  for (let seed = 1; seed <= 6; seed++) {
    const die = seededDice(seed);
    const vault = memoryVault(NOTES);
    const scene = await start(await launch(vault, [system]));
    const now = () => scene.view().state;
    const first = structuredClone(now());

    for (let step = 0; step < 60; step++) {
      const [before, command] = [now().notes.combatant, legalCommand(now(), die)];
      scene.send(command);
      await settled(scene);
      expect(scene.view().trouble).toBeUndefined();
      for (const [ref, sheet] of Object.entries(now().notes.combatant)) {
        for (const row of CONDITIONS) expect(filled(sheet, row)).toBeLessThanOrEqual(row.cap);
        if (command.type !== 'roll') continue;
        const harm = weight(sheet) - weight(before[ref]);
        expect(command.action.type === 'attack' ? harm : -harm).toBeGreaterThanOrEqual(0);
        if (command.action.type === 'attack') continue;
        for (const row of CONDITIONS)
          expect(sourcesOfRow(sheet, row)).toEqual(sourcesOfRow(before[ref], row));
      }
    }
    await scene.save();
    expect((await launch(vault, [system])).scenes.all()[0].view().state).toEqual(now());

    while (scene.history().done.length) scene.undo();
    await settled(scene);
    expect(now()).toEqual(first);
    expect((await start(await launch(vault, [system]))).view().state, 'read afresh').toEqual(first);
    expect(vault.files.get(HALE)).toContain('morale_unnerved: 1 # since dawn\r\n');
  }
});
