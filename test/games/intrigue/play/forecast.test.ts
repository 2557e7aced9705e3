import { describe, expect, test } from 'vitest';
import { forecast } from '../../../../src/games/intrigue/play/forecast';
import { sheet, sit, table, tokens } from '../rules/table';

async function ask(scene, question = {}, wanted = () => true) {
  const reports = [];
  await forecast(
    scene,
    { rounds: 3, playouts: 200, slights: 'automatic', careful: [false, false], ...question },
    { pause: async () => {}, wanted, report: (soFar) => reports.push(soFar) },
  );
  return reports.at(-1);
}

/** The chance of each count of successes, when a die succeeds one time in three. */
const successes = (dice) =>
  dice ? [...successes(dice - 1), 0].map((p, i, less) => (p * 2) / 3 + (less[i - 1] ?? 0) / 3) : [1];

/**
 * A duel worked out from the printed rules alone, by following every count of successes.
 * Ann Commands with 6 dice against DC 2; Cy Persuades with 6 dice against DC 3.
 */
function solveDuel({ annFace, cyFace, rounds, slights }) {
  const found = { Ann: 0, Cy: 0, rounds: Array(rounds).fill(0), control: [0, 0] };
  const stings = (miss) => slights === 'always' || (slights === 'automatic' && miss >= 2);
  const hit = Number(slights !== 'bought');
  const falters = (who, round, p) => {
    found[who] += p;
    found.rounds[round] += p;
  };

  function annActs(state, p) {
    if (state.round === rounds) return;
    successes(6 - Number(state.ashamed)).forEach((chance, rolled) => {
      const next = { ...state, ashamed: false };
      let left = rolled;
      if (rolled < 2) {
        left = 0;
        next.ann += Number(stings(2 - rolled));
      } else {
        if (rolled >= 4 && state.cy * 2 >= cyFace) return falters('Cy', state.round, p * chance);
        if (rolled >= 3) [left, next.cy] = [left - 3, next.cy + 1];
        next.cy += hit;
        next.momentum += rolled;
      }
      if (next.ann > annFace) falters('Ann', state.round, p * chance);
      else if (next.cy > cyFace) falters('Cy', state.round, p * chance);
      // Whatever is left over makes Cy hesitate or leaves him Flustered, but never twice running.
      else if (left && !state.lost) endRound({ ...next, lost: true }, p * chance);
      else cyActs({ ...next, lost: false }, p * chance);
    });
  }

  function cyActs(state, p) {
    const dc = 3 - Number(state.groundwork);
    successes(6).forEach((chance, rolled) => {
      const next = { ...state, groundwork: false };
      if (rolled < dc) next.cy += Number(stings(dc - rolled));
      else {
        Object.assign(next, { ashamed: rolled >= 3, groundwork: rolled !== 3 });
        next.ann += hit;
        next.momentum -= rolled;
      }
      if (next.ann > annFace) falters('Ann', state.round, p * chance);
      else if (next.cy > cyFace) falters('Cy', state.round, p * chance);
      else endRound(next, p * chance);
    });
  }

  function endRound(state, p) {
    const seizes = !state.seized && Math.abs(state.momentum) >= 6;
    if (seizes) found.control[Number(state.momentum < 0)] += p;
    annActs({ ...state, round: state.round + 1, seized: state.seized || seizes }, p);
  }

  annActs({ round: 0, ann: 0, cy: 0, momentum: 0, ashamed: false, groundwork: false, seized: false }, 1);
  return found;
}

const duel = ({ annFace, cyFace }) =>
  sit(
    {
      Ann: sheet({ presence: 3, command: 3, cunning: 1, spirit: 1, dc: 3, face: annFace }),
      Cy: sheet({ presence: 2, persuasion: 4, cunning: 1, spirit: 1, dc: 2, face: cyFace }),
    },
    { sides: [['Ann'], ['Cy']] },
  ).scene;

function expectWithin(margin, shares, exact) {
  expect(shares).toHaveLength(exact.length);
  shares.forEach((share, i) => expect(Math.abs(share - exact[i])).toBeLessThanOrEqual(margin));
}

describe('against a duel solved exactly', () => {
  test.each(['bought', 'automatic', 'always'])(
    'who Falters first, and when, with Slights %s',
    async (slights) => {
      const terms = { annFace: 1, cyFace: 2, rounds: 3, slights };
      const exact = solveDuel(terms);
      const { margin, faltersFirst, falterRounds } = await ask(duel(terms), {
        ...terms,
        playouts: 4000,
        seed: 3,
      });
      expect(exact.Cy).toBeGreaterThan(4 * margin);
      expectWithin(margin, [faltersFirst.Ann, faltersFirst.Cy], [exact.Ann, exact.Cy]);
      expectWithin(margin, falterRounds, exact.rounds);
    },
  );

  test('who reaches 6 Momentum', async () => {
    const terms = { annFace: 20, cyFace: 20, rounds: 3, slights: 'automatic' };
    const { margin, control } = await ask(duel(terms), { ...terms, playouts: 4000 });
    expect(margin).toBeCloseTo(0.0155, 4);
    expectWithin(margin, control, solveDuel(terms).control);
  });
});

test('it leaves the scene as it was, and the same seed gives the same answer', async () => {
  const { scene } = table({ terrain: 'public_stage' });
  const before = structuredClone(scene);
  const first = await ask(scene, { slights: 'always', rounds: 6 });
  expect(scene).toEqual(before);
  expect(await ask(scene, { slights: 'always', rounds: 6 })).toEqual(first);
  expect(await ask(scene, { slights: 'always', rounds: 6, seed: 2 })).not.toEqual(first);
});

test('a side that Recovers at the brink Falters less', async () => {
  const { scene } = table({ Ann: { slights: 6 } });
  const chance = async (careful) => (await ask(scene, { careful, slights: 'always' })).faltersFirst.Ann;
  expect(await chance([true, false])).toBeLessThan((await chance([false, false])) - 0.2);
});

test('only a side that plays safe uses Charm, which deals no Slights', async () => {
  const { scene } = sit(
    {
      Ann: sheet({ presence: 4, seduction: 5, cunning: 4, spirit: 1, dc: 9, face: 20 }),
      Cy: sheet({ pool: 1, dc: 1, face: 1 }, { slights: 1 }),
    },
    { sides: [['Ann'], ['Cy']] },
  );
  const chance = async (careful) => (await ask(scene, { careful, rounds: 1 })).faltersFirst.Cy;
  // Cy's own attempts miss badly, so he is left to Recover.
  expect(await chance([true, true])).toBe(0);
  expect(await chance([false, true])).toBeGreaterThan(0.6);
});

test('a side that plays as suggested uses its tokens, and Falters less', async () => {
  const { scene } = table({ Ann: { leverage: tokens('Cy', 'The debt') }, Cy: { slights: 6 } });
  expect((await ask(scene, { suggested: [true, false], rounds: 1 })).faltersFirst.Cy).toBeGreaterThan(0.99);
  const frail = { stats: { face: 3, command: 3, deception: 3 } };
  const even = table({ Ann: frail, Bea: frail, Cy: frail, Dov: frail }).scene;
  const { faltersFirst } = await ask(even, { suggested: [false, true], careful: [true, true], rounds: 8 });
  expect(faltersFirst.Ann + faltersFirst.Bea).toBeGreaterThan(2 * (faltersFirst.Cy + faltersFirst.Dov));
});

describe('from a running scene', () => {
  test('dice that are down stay down', async () => {
    const { scene, roll, endRound } = table({ Cy: { slights: 6 } });
    endRound();
    roll('Ann', 'command', 'Cy', 3);
    expect(await ask(scene, { slights: 'bought' })).toMatchObject({
      faltersFirst: { Cy: 1 },
      falterRounds: [1, 0, 0],
    });
  });

  test('a declared turn is rolled as declared', async () => {
    const { scene, declare, send } = table({ Dov: { slights: 6 } });
    declare('Bea', 'persuade', 'Dov');
    send({ type: 'override', pool: 60 });
    expect((await ask(scene)).faltersFirst.Dov).toBe(1);
  });

  test('a Falter that waits for its reaction is the first, and Momentum already won counts', async () => {
    const { scene, send } = table();
    send({ type: 'setMomentum', momentum: -6 }, { type: 'forceFalter', who: 'Bea' });
    expect(await ask(scene)).toMatchObject({ faltersFirst: { Bea: 1 }, control: [0, 1] });
  });
});

test('a missing stat is named, never guessed', async () => {
  await expect(ask(table({ Cy: { stats: { spirit: null } } }).scene)).rejects.toThrow(
    'Cy needs a number for Spirit',
  );
});

test('it reports what it has so far, and stops when no longer wanted', async () => {
  const { playouts } = await ask(table().scene, { playouts: 1e7 }, () => false);
  expect(playouts).toBeGreaterThan(0);
  expect(playouts).toBeLessThan(1e7);
});
