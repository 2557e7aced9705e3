import { atLeast, atMost, combine, distribution, sumOdds, type Distribution } from '../../../dice/odds';
import { sum } from '../../../engine/total';
import type { Evidence } from './state';
import { bandOf, BASE_DICE, OUTCOMES, VALIDITY } from './tables';

const certainly = (value: number) => distribution([[value, 1]]);

const sums: Distribution[] = [];
/** Cached, since the odds of each possible stake use the same few pools. */
const diceOdds = (count: number) => (sums[count] ??= sumOdds(count, 6));

/** Rolls already made are fixed; each of the rest is 2d6 and the stake, less its difficulty. */
function validityOdds({ degrees, difficulties }: Evidence, stake: number): Distribution {
  const unrolled = degrees.filter((degree) => degree === null).length;
  const fixed = sum(difficulties.map((difficulty, i) => degrees[i] ?? stake - difficulty));
  return combine(diceOdds(unrolled * BASE_DICE), certainly(fixed), (a, b) => a + b);
}

/** The exact chance of each of `OUTCOMES`, and that some fact costs Reputation. */
export function computeOdds(evidence: Evidence[], stake: number, finalBonus = stake) {
  let pool = certainly(BASE_DICE);
  let safe = 1;
  for (const fact of evidence) {
    const validity = validityOdds(fact, stake);
    pool = combine(pool, validity, (dice, total) => dice + bandOf(VALIDITY, total).dice);
    if (stake) safe *= 1 - atMost(validity, -1);
  }
  const reaching = OUTCOMES.map(({ from }) =>
    sum(pool.chances.map(([dice, chance]) => chance * atLeast(diceOdds(dice), from - finalBonus))),
  );
  return { outcomes: reaching.map((chance, i) => chance - (reaching[i - 1] ?? 0)), risk: 1 - safe };
}
