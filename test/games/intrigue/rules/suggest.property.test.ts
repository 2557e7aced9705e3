import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/dice/random';
import { silentLog } from '../../../../src/engine/log';
import {
  nextUnattended,
  playOut,
  waitingPrompt,
} from '../../../../src/games/intrigue/rules/suggest/autoplay';
import { atOnce } from '../../../../src/games/intrigue/rules/suggest/mind';
import { reasonFor } from '../../../../src/games/intrigue/rules/suggest/reasons';
import { suggest } from '../../../../src/games/intrigue/rules/suggest/suggest';
import { system } from '../../../../src/games/intrigue/rules/system';
import { randomCommand, randomOpening } from './random-play';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, i) => i + 1);

test.each(SEEDS)(
  'from wherever random play leaves it, the plugin’s move is legal and names nobody hidden (seed %i)',
  (seed) => {
    const dice = seededDice(seed);
    const { notes, setup } = randomOpening(dice);
    const scene = system.start(notes, setup);
    let moves = 0;
    for (let i = 0; i < 120; i++) {
      const who = dice(3) === 1 ? nextUnattended(scene) : undefined;
      if (!who || who === 'endRound') {
        system.apply(scene, randomCommand(scene, dice), silentLog);
        continue;
      }
      const before = structuredClone(scene);
      const suggestion = waitingPrompt(scene) ? undefined : atOnce(suggest(scene, who));
      const commands = atOnce(playOut(scene, suggestion, dice));
      expect(scene).toEqual(before);
      expect(commands).not.toEqual([]);
      if (suggestion && scene.phase.name === 'choosing') {
        const said = JSON.stringify([
          reasonFor(scene, suggestion),
          commands.filter(({ type }) => type !== 'answer'),
        ]);
        expect(scene.hidden.filter((ref) => ref !== who && said.includes(ref))).toEqual([]);
      }
      system.apply(scene, { type: 'sequence', commands }, silentLog);
      moves++;
    }
    expect(moves).toBeGreaterThan(0);
  },
);
