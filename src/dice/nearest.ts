import { statName } from './stat-name';

/** How many letters must be added, removed, changed or swapped to turn one word into the other. */
function distance(a: string, b: string): number {
  let before: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? before[j - 1] : undefined;
      const changed = (above[j] ?? 0) - (a[i] === b[j] ? 1 : 0);
      row.push(1 + Math.min(changed, above[j + 1] ?? 0, row[j] ?? 0, swapped ?? Infinity));
    }
    [before, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** Whether one word is the other with a single letter added, removed, changed or swapped. */
export const isSlip = (a: string, b: string): boolean =>
  Math.abs(a.length - b.length) < 2 && a[0] === b[0] && distance(a, b) === 1;

/** The name most likely meant by a misspelt or shortened one, if any is close. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const wanted = statName(written);
  let best: string | undefined;
  let least = Math.max(1, wanted.length / 2) + 0.1;
  for (const name of names) {
    const known = statName(name);
    const [short, long] = known.length < wanted.length ? [known, wanted] : [wanted, known];
    // An abbreviation counts as a little more than one slip.
    const shortened = short.length > 2 && long.includes(short);
    if (!shortened && long.length - short.length > least) continue;
    const slips = Math.min(
      distance(wanted, known),
      shortened ? 1.5 - short.length / long.length / 2 : Infinity,
    );
    if (slips < least && slips < long.length) [best, least] = [name, slips];
  }
  return best;
}
