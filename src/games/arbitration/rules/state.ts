import type { Ref } from '../../../engine/ref';
import { refuse } from '../../../engine/system';
import { overridden, total, type Total } from '../../../engine/total';
import { sameName, type Dispute, type Party } from './notes';
import type { Fact } from './read-dispute';
import { bandOf, BASE_DICE, VALIDITY } from './tables';

/** A fact being validated: its degree of success with each faction, once rolled. */
export type Evidence = Fact & { degrees: (number | null)[] };

export interface Hearing {
  stake: number;
  factions: string[];
  evidence: Evidence[];
  /** The final roll. */
  total: number | null;
}

export interface Arbitration {
  notes: { party: Record<Ref, Party>; dispute: Record<Ref, Dispute> };
  party: Ref;
  dispute: Ref;
  /** `null` until the stake is made. Until then the facts are read from the note. */
  hearing: Hearing | null;
}

export type Phase =
  | { name: 'gathering' }
  | { name: 'validating' | 'finalRoll'; hearing: Hearing }
  | { name: 'settled'; hearing: Hearing; total: number };

export function phaseOf({ hearing }: Arbitration): Phase {
  if (!hearing) return { name: 'gathering' };
  if (hearing.total !== null) return { name: 'settled', hearing, total: hearing.total };
  return { name: isValidated(hearing) ? 'finalRoll' : 'validating', hearing };
}

export const sheetsOf = ({ notes, party, dispute }: Arbitration) => ({
  party: notes.party[party] ?? refuse('The party’s note is missing.'),
  dispute: notes.dispute[dispute] ?? refuse('The arbitration’s note is missing.'),
});

export const holds = ({ information }: Party, { name }: Fact): boolean =>
  information.some((held) => sameName(held, name));

export const maxStake = ({ party_reputation, lp }: Party): number => Math.min(party_reputation ?? 0, lp);

export const evidenceFor = (sheet: Party, facts: Fact[]): Evidence[] =>
  facts
    .filter((fact) => holds(sheet, fact))
    .map((fact) => ({ ...fact, degrees: fact.difficulties.map(() => null) }));

export const validityOf = ({ degrees }: Evidence): number | null =>
  degrees.reduce((sum, degree) => (sum === null || degree === null ? null : sum + degree), 0);

/** The dice of the final roll, so far. */
export const poolOf = ({ evidence }: Hearing): number =>
  evidence.reduce((pool, fact) => pool + bandOf(VALIDITY, validityOf(fact) ?? 0).dice, BASE_DICE);

export const canReach = (hearing: Hearing, bonus: number, wanted: number): boolean =>
  poolOf(hearing) * 6 + bonus >= wanted;

export const isValidated = ({ evidence }: Hearing): boolean =>
  evidence.every((fact) => validityOf(fact) !== null);

export const bonusOf = ({ stake }: Hearing, override?: number | null): Total =>
  overridden(total(stake ? [{ label: 'Stake', value: stake }] : []), override);
