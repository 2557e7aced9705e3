import { expect, test } from 'vitest';
import { rollFaces } from '../../../../src/dice/random';
import { poolsOf } from '../../../../src/games/pacts/rules/state';
import { system } from '../../../../src/games/pacts/rules/system';
import { survivesEveryFault } from '../../../play/faults';
import { launch, memoryVault } from '../../../play/memory-vault';
import { playAtRandom } from '../../../play/random-play';
import { settled } from '../../../play/tally';
import { negotiate, NOTES } from './table';

async function rolled(core) {
  const scene = await negotiate(core);
  scene.send({ type: 'bargain', openPacts: 0, roll: 4 });
  scene.send({ type: 'answer', roll: 1 });
  return scene;
}
const sign = (scene) => scene.send({ type: 'sign', service: 'acts' });

test('signing survives a fault at every write', () =>
  survivesEveryFault({ system, notes: NOTES, prepare: rolled, last: sign }));

test('a new pact never overwrites a note of the same name', async () => {
  const taken = 'Pacts/Pact of Maren and Heron.md';
  const vault = memoryVault({ ...NOTES, [taken]: 'Mine.' });
  const scene = await rolled(await launch(vault, [system]));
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
  if (type === 'signed' || type === 'refused') return undefined;
  if (die(4) === 1)
    return { type: 'override', what: ['maker', 'spirit', 'volume'][die(3) - 1], value: die(12) };
  if (type === 'terms' && die(2) === 1) return { type: 'terms', terms: { favor: die(4) } };
  if (type === 'terms') return { type: 'bargain', openPacts: 1, roll: rollFaces(die, pools.maker.value) };
  if (type === 'answer') return { type, roll: rollFaces(die, pools.spirit.value) };
  return die(4) === 1
    ? { type: 'refuse', by: 'maker' }
    : { type: 'sign', service: die(2) === 1 ? 'acts' : 'time' };
}

test('random negotiations keep the rules, resume exactly and undo to the start', async () => {
  function check({ notes, phase, terms }) {
    const pacts = Object.values(notes.pact);
    expect(pacts).toHaveLength(phase.type === 'signed' ? 1 : 0);
    for (const pact of pacts) {
      expect(pact.pact_volume).toBeGreaterThanOrEqual(1);
      expect(pact.pact_favor).toBe(Math.min(4, terms.favor + pact.pact_twisted));
    }
  }
  const played = await playAtRandom({
    system,
    notes: { ...NOTES, 'Heron.md': '---\nTier: 2\ndominion_influence: 2\n---\n' },
    start: negotiate,
    propose: legalCommand,
    check,
    seeds: 40,
    steps: 30,
  });
  expect(played).toEqual(['answer', 'bargain', 'override', 'refuse', 'sign', 'terms']);
});

test.each([
  ['spirit_tier: Lesser', 2],
  ['Tier: greater', 5],
  ['tier: [Archspirit]', 6],
])('“%s” is Tier %i, and stays as written', async (line, tier) => {
  const vault = memoryVault({ ...NOTES, 'Heron.md': `---\n${line}\n---\n` });
  const scene = await rolled(await launch(vault, [system]));
  sign(scene);
  await settled(scene);
  expect(vault.files.get(scene.view().state.phase.pact)).toContain(`pact_tier: ${tier}`);
  expect(vault.files.get('Heron.md')).toContain(line);
});

test('a misspelt Tier is named, with the choices', async () => {
  const vault = memoryVault({ ...NOTES, 'Heron.md': '---\nspirit_tier: Leser\n---\n' });
  await expect(negotiate(await launch(vault, [system]))).rejects.toThrow(/“Leser”.*Imprint, Lesser/);
});
