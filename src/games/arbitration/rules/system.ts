// An arbitration: gather, stake, validate each fact with each faction, then the final roll.
import { gm, plural, who, type Log } from '../../../engine/log';
import type { Ref } from '../../../engine/ref';
import { checkWhole, refuse, type RollInput, type System } from '../../../engine/system';
import { overridden, signed, total, type Total } from '../../../engine/total';
import { reputationOf, summed } from './party';
import { readDispute, type Fact } from './prepared';
import { dispute, party, same, shown, type Dispute, type Party } from './notes';
import { bandOf, BASE_DICE, OUTCOMES, VALIDITY } from './tables';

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
  /** Until the stake is made they are gathering, and the facts follow the note. */
  hearing: Hearing | null;
}

/** `bonus` and `difficulty` are the GM's numbers in place of the stake and the note's. */
export type ArbitrationCommand =
  | { type: 'gather'; fact: string; held: boolean }
  | { type: 'halt' }
  | { type: 'stake'; lp: number }
  | {
      type: 'validate';
      fact: number;
      faction: number;
      roll: RollInput;
      bonus?: number | null;
      difficulty?: number | null;
    }
  | { type: 'arbitrate'; roll: RollInput; bonus?: number | null };

export const sheetsOf = ({ notes, party, dispute }: Arbitration) => ({
  party: notes.party[party] ?? refuse('The party’s note is missing.'),
  dispute: notes.dispute[dispute] ?? refuse('The arbitration’s note is missing.'),
});

export const holds = ({ information }: Party, { name }: Fact): boolean =>
  information.some((held) => same(held, name));

export const mostStaked = ({ party_reputation, lp }: Party): number => Math.min(party_reputation ?? 0, lp);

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

function checked(sheet: Dispute) {
  const read = readDispute(sheet);
  return read.mistakes.length ? refuse(read.mistakes.join(' ')) : read;
}

function prepare(
  scene: Arbitration,
  command: Extract<ArbitrationCommand, { type: 'gather' | 'halt' | 'stake' }>,
  log: Log,
) {
  if (scene.hearing) refuse('Validation has begun.');
  const { party, dispute } = sheetsOf(scene);
  const { factions, facts } = checked(dispute);
  const missing = facts
    .filter((fact) => !holds(party, fact))
    .map(({ name }) => shown(name))
    .join(', ');
  switch (command.type) {
    case 'gather': {
      const { fact, held } = command;
      party.information = [
        ...party.information.filter((other) => !same(other, fact)),
        ...(held ? [fact] : []),
      ];
      return log.say`${who(scene.party)} ${held ? 'has' : 'no longer has'} the information: ${shown(fact)}.`;
    }
    case 'halt':
      if (dispute.arbitration_halted) refuse('They have halted once, and must now finish.');
      if (!missing) refuse('They hold every fact, so they can’t halt.');
      dispute.arbitration_halted = true;
      log.say`${who(scene.party)} halts the arbitration, to look for: ${missing}.`;
      return log.close('Halted');
    case 'stake': {
      const { lp } = command;
      party.lp -= checkWhole(lp, 0, mostStaked(party));
      scene.hearing = { stake: lp, factions, evidence: evidenceFor(party, facts), total: null };
      log.say`${who(scene.party)} stakes ${lp ? `${lp} LP, for ${signed(lp)} on every roll` : 'nothing'}.`;
      if (missing) log.detail`They go on without: ${missing}.`;
    }
  }
}

function validate(
  scene: Arbitration,
  hearing: Hearing,
  command: Extract<ArbitrationCommand, { type: 'validate' }>,
  log: Log,
) {
  const { faction } = command;
  const fact = hearing.evidence[command.fact];
  if (fact?.degrees[faction] !== null) refuse('Each fact is put to each faction once.');
  const listed = fact.difficulties[faction] ?? 0;
  const difficulty = command.difficulty ?? listed;
  const { value, parts } = summed(command.roll, BASE_DICE, bonusOf(hearing, command.bonus));
  const name = shown(fact.name);
  const changed = difficulty === listed ? '' : ` (GM override: difficulty ${signed(difficulty - listed)})`;
  fact.degrees[faction] = value - difficulty;
  log.say`${name}, ${hearing.factions[faction] ?? ''}: ${parts}${gm`, degree ${signed(value - difficulty)}${changed}`}.`;

  const validity = validityOf(fact);
  if (validity === null) return;
  log.detail`${name} has validity ${signed(validity)}, and adds ${plural(bandOf(VALIDITY, validity).dice, 'die', 'dice')}.`;
  if (validity < 0 && hearing.stake) {
    const { party } = sheetsOf(scene);
    const before = reputationOf(scene.party, party);
    party.party_reputation = Math.max(0, before + validity);
    log.detail`Reputation ${before} → ${party.party_reputation}.`;
  }
  if (isValidated(hearing)) log.close('Validation');
}

export const arbitration: System<Arbitration, Pick<Arbitration, 'party' | 'dispute'>, ArbitrationCommand> = {
  id: 'arbitration',
  name: 'Arbitration',
  kinds: [party, dispute],

  start(notes, setup) {
    const scene = { notes, ...setup, hearing: null };
    const sheets = sheetsOf(scene);
    reputationOf(setup.party, sheets.party);
    checked(sheets.dispute);
    return scene;
  },

  needs({ hearing }) {
    if (!hearing) return 'Gather information';
    if (hearing.total !== null) return bandOf(OUTCOMES, hearing.total).name;
    return isValidated(hearing) ? 'The final roll' : 'Validate the facts';
  },

  apply(scene, command, log) {
    if (command.type !== 'validate' && command.type !== 'arbitrate') return prepare(scene, command, log);
    const hearing = scene.hearing ?? refuse('Make the stake first.');
    if (command.type === 'validate') return validate(scene, hearing, command, log);
    if (hearing.total !== null) refuse('This arbitration is settled.');
    if (!isValidated(hearing)) refuse('Validate every fact first.');

    const { value, parts } = summed(command.roll, poolOf(hearing), bonusOf(hearing, command.bonus));
    const outcome = bandOf(OUTCOMES, value);
    const { dispute } = sheetsOf(scene);
    hearing.total = value;
    dispute.arbitration_outcome = outcome.name;
    // Should the dispute be heard again, that hearing has a halt of its own.
    dispute.arbitration_halted = false;
    log.say`${parts}: ${outcome.name}.`;
    if (dispute[outcome.property]) log.detail`${dispute[outcome.property]}`;
    log.close('Arbitration');
  },
};
