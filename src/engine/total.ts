export interface Term {
  label: string;
  value: number;
}

/** A number that explains itself. The roll, the odds, the tooltip and the log share it. */
export interface Total {
  value: number;
  terms: Term[];
}

/** Adds the terms. A floor that bites is listed as one more term, so they always add up. */
export function total(terms: Term[], floor = -Infinity): Total {
  let value = 0;
  for (const term of terms) value += term.value;
  if (value >= floor) return { value, terms };
  return { value: floor, terms: [...terms, { label: `Minimum ${floor}`, value: floor - value }] };
}

/** The GM's number wins, and the difference stays in sight. */
export const overridden = (base: Total, value: number | null | undefined): Total =>
  value == null || value === base.value
    ? base
    : { value, terms: [...base.terms, { label: 'GM override', value: value - base.value }] };

/** What the rules' own terms add up to, before any limit or override. */
export const unadjusted = ({ terms }: Total): number =>
  sum(terms.filter(({ label }) => !/^(GM override|M(in|ax)imum \d+)$/.test(label)).map(({ value }) => value));

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** `Presence 4, Persuasion +3, Royal Court +1`. It stands beside the total, so a lone term needs no number. */
export const itemise = ({ terms }: Total): string =>
  terms
    .map(({ label, value }, i) =>
      terms.length > 1 ? `${label} ${i || value < 0 ? signed(value) : value}` : label,
    )
    .join(', ');

export const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
