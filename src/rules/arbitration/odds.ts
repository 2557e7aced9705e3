import { atLeast, atMost, combine, distribution, sumOdds, type Distribution } from '../../dice/odds';
import type { Evidence } from './system';
import { bandOf, BASE_DICE, OUTCOMES, VALIDITY } from './tables';

const certainly = (value: number) => distribution([[value, 1]]);

/** Rolls already made are fixed; each of the rest is 2d6 and the stake, less its difficulty. */
function validityOdds({ degrees, difficulties }: Evidence, stake: number): Distribution {
  const unrolled = degrees.filter((degree) => degree === null).length;
  const fixed = difficulties.reduce((sum, difficulty, i) => sum + (degrees[i] ?? stake - difficulty), 0);
  return combine(sumOdds(unrolled * BASE_DICE, 6), certainly(fixed), (a, b) => a + b);
}

/** The exact chance of each of `OUTCOMES`, and that some fact costs Reputation. */
export function forecast(evidence: Evidence[], stake: number, finalBonus = stake) {
  let pool = certainly(BASE_DICE);
  let safe = 1;
  for (const fact of evidence) {
    const validity = validityOdds(fact, stake);
    pool = combine(pool, validity, (dice, total) => dice + bandOf(VALIDITY, total).dice);
    if (stake) safe *= 1 - atMost(validity, -1);
  }
  const reaching = OUTCOMES.map(({ from }) =>
    pool.chances.reduce((sum, [dice, p]) => sum + p * atLeast(sumOdds(dice, 6), from - finalBonus), 0),
  );
  return { outcomes: reaching.map((chance, i) => chance - (reaching[i - 1] ?? 0)), risk: 1 - safe };
}
