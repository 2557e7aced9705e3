import { keptRange, score, type DieRules } from './tree';
import { addScaled, binomial, certain, zeros, type Spend, type Weights } from './weights';

/** Some dice that all have the same chances. Those need only be in proportion. */
interface Batch {
  count: number;
  faces: Weights;
}

/** One face of one batch, with the chance that a die shows it, given that it shows none taken earlier. */
interface Step {
  face: number;
  second: boolean;
  chance: number;
}

function steps(batches: Batch[], descending: boolean): Step[] {
  const all: Step[] = [];
  batches.forEach(({ count, faces: { min, p } }, batch) => {
    let rest = 0;
    for (let n = 0; count && n < p.length; n++) {
      const i = descending ? n : p.length - 1 - n;
      const chance = p[i] ?? 0;
      rest += chance;
      if (chance > 0) all.push({ face: min + i, second: batch > 0, chance: chance / rest });
    }
  });
  return all.sort((a, b) => (descending ? b.face - a.face : a.face - b.face));
}

/**
 * The total of the kept dice. It deals the dice out face by face, from the end nearer to those kept, and tracks only
 * how many are dealt and their total so far. Once the last kept die is dealt, the others no longer matter.
 */
export function planKept(rules: DieRules, batches: [Batch, Batch?], spend: Spend): () => Weights {
  const [{ count: firsts }, { count: seconds } = { count: 0 }] = batches;
  const count = firsts + seconds;
  const [low, high] = keptRange(rules, count);
  if (low === high) return () => certain(0);
  const descending = count - low < high;
  const [start, end] = descending ? [count - high, count - low] : [low, high];
  const keptAmong = (dealt: number) => Math.max(0, dealt - start);

  const order = steps(
    batches.filter((batch) => !!batch),
    descending,
  );
  const least = order.reduce((least, { face }) => Math.min(least, score(face, rules)), Infinity);
  const spread = order.reduce((most, { face }) => Math.max(most, score(face, rules) - least), 0);
  const totalsFor = (dealt: number) => keptAmong(dealt) * spread + 1;
  spend(200 * order.length + 10 * totalsFor(end));
  // Only where the batches' faces alternate can the same number of dice be dealt in several ways.
  const alternate = order.filter(({ second }, i) => second !== order[i - 1]?.second).length > 2;
  for (let dealt = 0; dealt < end; dealt++) {
    const states = alternate ? Math.min(dealt, firsts, seconds) + 1 : 1;
    spend(order.length * states * ((end - dealt + 2) * (totalsFor(dealt) + 20) + 10 * count + 100));
  }

  return () => {
    const p = zeros(totalsFor(end));
    // Keyed by the dice dealt: those of the first batch, plus `end` for each of the second.
    let states = new Map([[0, [1]]]);
    for (const { face, second, chance } of order) {
      const worth = score(face, rules) - least;
      const next = new Map<number, number[]>();
      for (const [key, totals] of states) {
        const ofFirst = key % end;
        const ofSecond = (key - ofFirst) / end;
        const dealt = ofFirst + ofSecond;
        let finishing = 0;
        binomial(second ? seconds - ofSecond : firsts - ofFirst, chance).forEach((share, showing) => {
          if (dealt + showing >= end) finishing += share;
          else if (share > 0) {
            const to = key + showing * (second ? end : 1);
            const target = next.get(to) ?? zeros(totalsFor(dealt + showing));
            next.set(to, target);
            addScaled(target, totals, (keptAmong(dealt + showing) - keptAmong(dealt)) * worth, share);
          }
        });
        addScaled(p, totals, (keptAmong(end) - keptAmong(dealt)) * worth, finishing);
      }
      states = next;
    }
    return { min: least * (end - start), p };
  };
}
