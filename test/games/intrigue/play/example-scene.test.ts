import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/dice/random';
import { silentLog } from '../../../../src/engine/log';
import { rulesNear } from '../../../../src/games/intrigue/homebrew/campaign-rules';
import { character } from '../../../../src/games/intrigue/rules/notes';
import { prepared } from '../../../../src/games/intrigue/rules/prepared';
import { playOf } from '../../../../src/games/intrigue/rules/state';
import { answerFor, playOut, waitingPrompt } from '../../../../src/games/intrigue/rules/suggest/autoplay';
import { atOnce } from '../../../../src/games/intrigue/rules/suggest/mind';
import { suggest } from '../../../../src/games/intrigue/rules/suggest/suggest';
import { system } from '../../../../src/games/intrigue/rules/system';
import { stage } from '../../../../src/games/intrigue/rules/views/roster';
import { readNote } from '../../../../src/play/save/read-notes';
import { launch, memoryVault } from '../../../play/memory-vault';

const PETITION = 'Scenes/The Grain Petition.md';
const SCENES = 60;

async function thePetition() {
  const paths = readdirSync('example-vault', { recursive: true }).filter((path) => path.endsWith('.md'));
  const notes = paths.map((path) => [
    path.replaceAll('\\', '/'),
    readFileSync(`example-vault/${path}`, 'utf8'),
  ]);
  const core = await launch(memoryVault(Object.fromEntries(notes)), [system]);
  const { side_a, side_b, social_terrain, audience_mood } = (await readNote(core, prepared, PETITION)).sheet;
  const cast = {};
  for (const path of [...side_a, ...side_b]) cast[path] = (await readNote(core, character, path)).sheet;
  const rules = rulesNear(core, PETITION);
  return system.start(
    { character: cast },
    { sides: [side_a, side_b], terrain: social_terrain, mood: audience_mood, rules },
  );
}

/** Everyone plays as the plugin suggests. */
function firstFalter(scene, dice) {
  while (scene.round <= 10) {
    const [prompt, { up }] = [waitingPrompt(scene), stage(scene)];
    const commands = prompt
      ? [answerFor({ play: playOf(scene), dice }, prompt)]
      : up
        ? atOnce(playOut(scene, atOnce(suggest(scene, up)), dice))
        : [{ type: 'endRound' }];
    for (const command of commands) {
      system.apply(scene, command, silentLog);
      const falter = scene.prompts.find(({ kind }) => kind === 'falter');
      if (falter) return { round: scene.round, side: scene.seats.find(({ ref }) => ref === falter.who).side };
    }
  }
  return { round: Infinity };
}

test(
  'the example scene’s first Falter comes in round 3 to 5, to either side',
  { timeout: 60_000 },
  async () => {
    const opening = await thePetition();
    const falters = Array.from({ length: SCENES }, (_, i) =>
      firstFalter(structuredClone(opening), seededDice(i + 1)),
    );
    expect([3, 4, 5]).toContain(falters.map(({ round }) => round).sort((a, b) => a - b)[SCENES / 2]);
    for (const side of [0, 1])
      expect(falters.filter((falter) => falter.side === side).length / SCENES).toBeGreaterThanOrEqual(0.3);
  },
);
