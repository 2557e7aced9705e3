import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { parse, PMF, setCachingEnabled } from '@yipe/dice';
import { builderPMFCache, roll as build } from '@yipe/dice/builder';
import { importSource, median, report } from './measure.mjs';

const { roll, odds, fairDice } = await importSource('dice/roll', 'dice/roll-odds', 'dice/random');

const scope = { stat: () => undefined, names: () => [], hitsOn: 5 };
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const ROUNDS = 7;

function time(run) {
  const start = performance.now();
  const result = run();
  return { ms: performance.now() - start, result };
}

setCachingEnabled(false);

/**
 * Deals the cases into rounds, so that no expression is seen twice, and times ours against each way of asking the peer.
 * The first rounds only warm up, and the peer's fastest way counts.
 */
function compareOdds(name, target, cases, ours, ...peers) {
  const rounds = range(0, ROUNDS + 2).map((round) => {
    const dealt = cases.filter((_, i) => i % (ROUNDS + 3) === round);
    const own = time(() => dealt.map((each) => odds(ours(each), scope).mean));
    const others = peers.map((peer) => {
      const { ms, result } = time(() =>
        dealt.map((each) => {
          PMF.clearCache();
          builderPMFCache.clear();
          return peer(each).mean();
        }),
      );
      const wrong = result.findIndex((mean, i) => !(Math.abs(mean - own.result[i]) < 1e-4));
      if (wrong >= 0) throw new Error(`The means of ${ours(dealt[wrong])} differ.`);
      return ms;
    });
    return [own.ms, ...others].map((ms) => ms / dealt.length);
  });
  const [own, ...others] = rounds[0].map((_, way) => median(rounds.slice(3).map((round) => round[way])));
  return { name, target, own, peer: Math.min(...others) };
}

function compareRolls() {
  const texts = ['1d20+5', '2d6+3', '8d6>=5', '4d6kh3', '3d6!', '2d8+1d6+4', '4dF', 'floor(8d6/2)'];
  const each = (run) => time(() => range(1, 1000).map(() => texts.map(run))).ms / 1000 / texts.length;
  // The peer is timed both ways: parsing each time, and rolling again what it has parsed.
  const parsed = texts.map((text) => new DiceRoll(text));
  const rounds = range(0, ROUNDS).map(() => [
    each((text) => roll(text, scope, fairDice).total),
    each((text) => new DiceRoll(text).total),
    each((_, i) => (parsed[i].roll(), parsed[i].total)),
  ]);
  const [own, ...others] = [0, 1, 2].map((way) => median(rounds.slice(1).map((round) => round[way])));
  return { name: 'Repeated rolls, against rpg-dice-roller', target: 2, own, peer: Math.min(...others) };
}

const sums = range(60, 109).flatMap((count) => [6, 8, 10].map((sides) => ({ count, sides })));
const kept = range(4, 20).flatMap((count) =>
  [4, 6, 8, 10, 12, 20].flatMap((sides) =>
    range(2, Math.min(count - 1, 10)).map((keep) => ({ count, sides, keep })),
  ),
);
const pools = range(3, 40).flatMap((count) =>
  range(4, 30).flatMap((sides) => range(2, sides).map((hitsOn) => ({ count, sides, hitsOn }))),
);

const results = [
  compareOdds(
    'Odds of large sums, against @yipe/dice',
    10,
    sums,
    ({ count, sides }) => `${count}d${sides}`,
    ({ count, sides }) => parse(`${count}d${sides}`),
    ({ count, sides }) => build(count, sides).toPMF(),
  ),
  compareOdds(
    'Odds of keep-highest, against @yipe/dice',
    2,
    kept,
    ({ count, sides, keep }) => `${count}d${sides}kh${keep}`,
    ({ count, sides, keep }) => build(count, sides).keepHighest(count, keep).toPMF(),
  ),
  compareOdds(
    'Odds of pools, against @yipe/dice',
    2,
    pools,
    ({ count, sides, hitsOn }) => `${count}d${sides}>=${hitsOn}`,
    // It has no notation for counting successes, so it is handed one die's chances.
    ({ count, sides, hitsOn }) =>
      PMF.fromMap(
        new Map([
          [0, (hitsOn - 1) / sides],
          [1, (sides - hitsOn + 1) / sides],
        ]),
      ).power(count),
  ),
  compareRolls(),
];

for (const { name, own, peer, target } of results)
  report(name, [
    { name: 'Ours', value: own * 1000, unit: 'µs' },
    { name: 'The peer', value: peer * 1000, unit: 'µs' },
    { name: 'As fast', value: peer / own, unit: 'times', atLeast: target },
  ]);
