/** A chance in whole percentages that never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance >= 0.995 && chance < 1 - 1e-12) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
