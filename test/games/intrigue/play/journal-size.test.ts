import { expect, test } from 'vitest';
import { character } from '../../../../src/games/intrigue/rules/notes';
import { system } from '../../../../src/games/intrigue/rules/system';
import { launch, memoryVault } from '../../../play/memory-vault';
import { rulesNear } from '../../../../src/games/intrigue/homebrew/campaign-rules';

const NAMES = ['Isolde', 'Tam', 'Rowan', 'Chancellor Corvin', 'Odile Sable', 'Captain Brandt', 'The Queen'];
const CAST = NAMES.map((name) => `Campaigns/The Grain War/Characters/${name}.md`);
const LORE = Array.from({ length: 200 }, (_, i) => `lore_${i}: ${'words '.repeat(16)}end\n`).join('');
const NOTE = `---\npresence: 4\ncommand: 2\nspirit: 3\nfocus: 3\nwits: 2\n${LORE}slights: 0\n---\n`;
const ROUNDS = 4;

test('an ordinary turn adds at most 3 KB to the journal, with its share of the round’s save', async () => {
  const vault = memoryVault(Object.fromEntries(CAST.map((path) => [path, NOTE])));
  const core = await launch(vault, [system]);
  const scene = await core.scenes.start(system, {
    title: 'Court',
    log: 'Log.md',
    notes: CAST.map((path) => [character, path]),
    setup: {
      sides: [CAST.slice(0, 3), CAST.slice(3)],
      rules: rulesNear(core, 'Log.md'),
      ownSettings: { automaticSlights: false },
    },
  });
  const size = () => Buffer.byteLength(vault.files.get(scene.journal.path()));
  const atStart = size();

  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, actor] of CAST.entries()) {
      const target = CAST[(i + 3) % CAST.length];
      scene.send({ type: 'declare', actor, action: 'engage', approach: 'command', target });
      scene.send({ type: 'roll', faces: [6, 6, 5, 5, 5, 1] });
      scene.send({ type: 'buy', effect: 'command.slight' });
      scene.send({ type: 'confirm' });
    }
    scene.send({ type: 'endRound' });
    await scene.save();
  }

  for (const path of CAST) expect(vault.files.get(path)).toContain(`slights: ${ROUNDS}`);
  expect((size() - atStart) / (ROUNDS * CAST.length)).toBeLessThanOrEqual(3000);
}, 60_000);
