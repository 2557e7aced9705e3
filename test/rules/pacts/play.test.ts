import { expect, test } from 'vitest';
import { rollFaces, seededDice } from '../../../src/dice/random';
import { negotiation, poolsOf } from '../../../src/rules/pacts/negotiation';
import { survivesEveryFault } from '../../play/faults';
import { launch, memoryVault, notesOnly } from '../../play/memory-vault';
import { settled } from '../../play/tally';
import { negotiate, NOTES } from './table';

async function rolled(desk) {
  const scene = await negotiate(desk);
  scene.send({ type: 'bargain', openPacts: 0, result: { hits: 4 } });
  scene.send({ type: 'answer', result: { hits: 1 } });
  return scene;
}
const sign = (scene) => scene.send({ type: 'sign', service: 'acts' });

test('signing survives a fault at every write', () =>
  survivesEveryFault({ system: negotiation, notes: NOTES, prepare: rolled, last: sign }));

test('a new pact never overwrites a note of the same name', async () => {
  const taken = 'Pacts/Pact of Maren and Heron.md';
  const vault = memoryVault({ ...NOTES, [taken]: 'Mine.' });
  const scene = await rolled(await launch(vault, [negotiation]));
  sign(scene);
  await settled(scene);
  const made = scene.view().state.phase.pact;
  expect(vault.files.get(taken)).toBe('Mine.');
  expect(vault.files.get(made)).toContain('pact_maker: "[[Maren]]"');
  expect(vault.files.get('Log.md')).toContain(`[[${made.slice('Pacts/'.length, -3)}]]`);
  expect(vault.files.get('Heron.md')).toBe('---\r\nTier: 2\r\ndominion_influence: 2\r\n---\r\nThe Heron.');
});

function legalCommand(state, die) {
  const pools = poolsOf(state, 1);
  const { type } = state.phase;
  if (die(4) === 1)
    return { type: 'override', what: ['maker', 'spirit', 'volume'][die(3) - 1], value: die(12) };
  if (type === 'terms' && die(2) === 1) return { type: 'terms', terms: { favor: die(4) } };
  if (type === 'terms')
    return { type: 'bargain', openPacts: 1, result: { faces: rollFaces(die, pools.maker.value) } };
  if (type === 'answer') return { type, result: { faces: rollFaces(die, pools.spirit.value) } };
  return die(4) === 1
    ? { type: 'refuse', by: 'maker' }
    : { type: 'sign', service: die(2) === 1 ? 'acts' : 'time' };
}

test('random negotiations keep the rules, resume exactly and undo to the start', async () => {
  for (let seed = 1; seed <= 40; seed++) {
    const die = seededDice(seed);
    const vault = memoryVault(NOTES);
    const scene = await negotiate(await launch(vault, [negotiation]));
    const now = () => scene.view().state;
    const start = structuredClone(now());
    while (!['signed', 'refused'].includes(now().phase.type)) scene.send(legalCommand(now(), die));
    await settled(scene);

    const pacts = Object.values(now().notes.pact);
    expect(pacts).toHaveLength(now().phase.type === 'signed' ? 1 : 0);
    for (const pact of pacts) {
      expect(pact.pact_volume).toBeGreaterThanOrEqual(1);
      expect(pact.pact_favor).toBe(Math.min(4, now().terms.favor + pact.pact_twisted));
    }
    expect((await launch(vault, [negotiation])).scenes.all()[0].view().state).toEqual(now());

    while (scene.story().done.length) scene.undo();
    await settled(scene);
    expect(now()).toEqual(start);
    expect(Object.keys(notesOnly(vault))).toEqual(Object.keys(NOTES));
    expect(vault.files.get('Maren.md')).toBe(NOTES['Maren.md']);
  }
});
