import { planDropped } from './drop-odds';
import { planKept } from './keep-odds';
import { keptRange, meets, score, type DieRules, type Repeat } from './tree';
import {
  addScaled,
  binomial,
  certain,
  convolve,
  mass,
  mix,
  repeated,
  repeatedCost,
  trimmed,
  uniformSum,
  withoutTail,
  zeros,
  type Spend,
  type Weights,
} from './weights';

/** A run of explosions is followed until it is less likely than this. */
const NEGLIGIBLE = 1e-15;

/** Work that has been paid for. Its result leaves out the chance `lost`, that of the longest runs of explosions. */
export interface OddsMethod {
  run: () => Weights;
  lost: number;
}

/** The chance of each face, once any rerolls are over. */
function faceChances({ sides, lowest, reroll }: DieRules): Weights {
  const p = zeros(sides).fill(1 / sides);
  if (!reroll) return { min: lowest, p };
  const again = p.filter((_, i) => meets(lowest + i, reroll.on)).length / sides;
  let tries = 0;
  for (let rerolls = 0; rerolls <= reroll.times; rerolls++) tries += again ** rerolls;
  const stuck = again ** reroll.times;
  return { min: lowest, p: p.map((chance, i) => chance * (meets(lowest + i, reroll.on) ? stuck : tries)) };
}

/** What each value adds to the term. */
function scored(values: Weights, rules: DieRules): Weights {
  if (!rules.success) return values;
  const p = [0, 0];
  values.p.forEach((chance, i) => {
    const hits = score(values.min + i, rules);
    p[hits] = (p[hits] ?? 0) + chance;
  });
  return trimmed({ min: 0, p });
}

/** The faces that end a die's run and those that go on, and how many explosions are followed. */
interface Explosion {
  stop: Weights;
  go: Weights;
  depth: number;
  lost: number;
}

function explosion({ min, p }: Weights, { on, times }: Repeat): Explosion {
  const side = (explodes: boolean) =>
    trimmed({ min, p: p.map((chance, i) => (meets(min + i, on) === explodes ? chance : 0)) });
  const go = side(true);
  const chance = mass(go);
  let depth = 0;
  while (depth < times && chance ** (depth + 1) >= NEGLIGIBLE) depth++;
  return { stop: side(false), go, depth, lost: depth < times ? chance ** (depth + 1) : 0 };
}

/** The total of one die and all the dice that it earns. */
function wholeRun({ stop, go, depth, lost }: Explosion, spend: Spend): Weights {
  const reach = Math.abs(go.min) + go.p.length;
  spend(depth * ((depth * reach) / 2 + stop.p.length) * (go.p.length + 20));
  // The last die that may be rolled stands, whatever it shows.
  let run = lost
    ? stop
    : mix([
        [1, stop],
        [1, go],
      ]);
  for (let i = 0; i < depth; i++)
    run = mix([
      [1, stop],
      [1, convolve(go, run)],
    ]);
  return run;
}

/** `isEndless` dice have a long, thin tail, which is shed on the way rather than carried to the end. */
function planSum(die: Weights, count: number, isEndless: boolean, spend: Spend): () => Weights {
  const { min, p } = die;
  if (p.length <= 2) {
    spend(30 * count);
    return () => ({ min: min * count, p: p[1] === undefined ? [1] : binomial(count, p[1] / mass(die)) });
  }
  // What is left reaches from the least total to a little past the mean.
  const mean = p.reduce((sum, chance, i) => sum + chance * i, 0);
  const reach = Math.min(p.length, isEndless ? mean + p.length / Math.sqrt(count) : Infinity);
  spend(repeatedCost(reach, count) + 20 * reach * count);
  return () => repeated(die, count, isEndless ? NEGLIGIBLE / count ** 2 : 0);
}

/**
 * Keeping among dice that explode into more dice. However the runs went, what lies on the table is so many dice that
 * show an exploding face and so many that don't, and each kind is then as good as freshly rolled.
 */
function planKeptExploded(rules: DieRules, runs: Explosion, count: number, spend: Spend): OddsMethod {
  const { stop, go, depth } = runs;
  const chance = mass(go);
  const unfinished = runs.lost ? 0 : stop.p.length ? chance ** (depth + 1) : 1;
  const extras = { min: 0, p: zeros(depth + 1).map((_, n) => (mass(stop) * chance ** n) / (1 - unfinished)) };
  const cases: [number, () => Weights][] = [];
  let lost = runs.lost * count;

  binomial(count, unfinished).forEach((share, limited) => {
    if (!share) return;
    const stopped = count - limited;
    spend(repeatedCost(depth + 1, stopped));
    const [{ p }, dropped] = withoutTail(repeated(extras, stopped), runs.lost && NEGLIGIBLE);
    lost += dropped;
    p.forEach((likelihood, extra) => {
      if (!likelihood) return;
      spend(500);
      const exploding = { count: limited * (depth + 1) + extra, faces: go };
      cases.push([share * likelihood, planKept(rules, [{ count: stopped, faces: stop }, exploding], spend)]);
    });
  });
  return { lost, run: () => trimmed(mix(cases.map(([share, run]) => [share, run()]))) };
}

/** Plain dice that explode on their highest face add that face once for each explosion, and one lower face each. */
function planExplodingTop({ sides, lowest }: DieRules, { depth }: Explosion, count: number, spend: Spend) {
  const extras = { min: 0, p: zeros(depth + 1).map((_, n) => (1 - 1 / sides) / sides ** n) };
  const explosions = planSum(extras, count, true, spend);
  spend(count * sides * (count / 2 + 20 * depth));
  return (): Weights => {
    const [times, lower, top] = [explosions().p, uniformSum(count, sides - 1, lowest), lowest + sides - 1];
    const p = zeros(lower.p.length + top * (times.length - 1));
    times.forEach((chance, n) => addScaled(p, lower.p, n * top, chance));
    return { min: lower.min, p };
  };
}

/** Dealing out every die costs little when few are kept, but too much when nearly all of many are. */
const DROPS_FEW = 20;

/** Prices the odds of `count` dice under these rules, and gives back the work still to be done. */
export function planTerm(rules: DieRules, count: number, spend: Spend): OddsMethod {
  const { sides, lowest, reroll, explode, selections, success } = rules;
  if (!count) return { lost: 0, run: () => certain(0) };
  if (!reroll && !explode && !selections.length && !success) {
    spend(count * sides * (count / 2 + 20));
    return { lost: 0, run: () => uniformSum(count, sides, lowest) };
  }

  const [start, end] = keptRange(rules, count);
  const dropped = count - (end - start);
  if (
    !reroll &&
    !explode &&
    !success &&
    dropped &&
    dropped * DROPS_FEW < count &&
    (!start || end === count)
  ) {
    const run = planDropped(count, sides, dropped, !start, spend);
    return { lost: 0, run: () => ({ ...run(), min: (count - dropped) * lowest }) };
  }

  spend(100 * sides);
  const faces = faceChances(rules);
  const runs = explode && explosion(faces, explode);
  const lost = (runs?.lost ?? 0) * count;
  const isTopOnly = runs?.go.p.length === 1 && runs.go.min === lowest + sides - 1;
  if (runs && lost && isTopOnly && !reroll && !selections.length && !success)
    return { lost, run: planExplodingTop(rules, runs, count, spend) };
  if (runs && !explode.compounds) {
    if (selections.length) return planKeptExploded(rules, runs, count, spend);
    const die = wholeRun({ ...runs, stop: scored(runs.stop, rules), go: scored(runs.go, rules) }, spend);
    return { lost, run: planSum(die, count, lost > 0, spend) };
  }
  const die = runs ? wholeRun(runs, spend) : faces;
  return {
    lost,
    run: selections.length
      ? planKept(rules, [{ count, faces: die }], spend)
      : planSum(scored(die, rules), count, lost > 0, spend),
  };
}
