import { who, type Log } from '../../../engine/log';
import { blankSheet } from '../../../engine/note-schema';
import { linkable, nameOf, unwritten, type Ref } from '../../../engine/ref';
import { checkWhole, refuse, type RollInput, type System } from '../../../engine/system';
import { itemise, overridden, type Total } from '../../../engine/total';
import { pact, pactmaker, spirit, type Pact, type Pactmaker, type Spirit } from './notes';
import { bargainingPool, readRoll, spiritPool, volumeOf } from './pools';
import { amount, FAVORS, MAX_FAVOR, OUTCOMES, perksOf, serviceOf } from './tables';

interface Terms {
  /** What the spirit is to do. */
  request: string;
  offering: string;
  favor: number;
}

export interface Setup {
  maker: Ref;
  spirit: Ref;
  /** For the numbers that their notes lack. */
  asked?: { cunning?: number | null; spirit_tier?: number | null; dominion_influence?: number | null };
  terms?: Partial<Terms>;
}

type Phase =
  | { type: 'terms' }
  | { type: 'answer'; hits: number }
  /** A margin below 0 is a failure. */
  | { type: 'outcome'; margin: number }
  | { type: 'signed'; pact: Ref }
  | { type: 'refused' };

type Overridable = 'maker' | 'spirit' | 'volume';

export interface Negotiation {
  notes: { pactmaker: Record<Ref, Pactmaker>; spirit: Record<Ref, Spirit>; pact: Record<Ref, Pact> };
  maker: Ref;
  spirit: Ref;
  terms: Terms;
  overrides: Partial<Record<Overridable, number | null>>;
  phase: Phase;
}

export type Command =
  | { type: 'terms'; terms: Partial<Terms> }
  | { type: 'override'; what: Overridable; value: number | null }
  /** `openPacts` is how many others the pactmaker maintains as the dice fall. */
  | { type: 'bargain'; openPacts: number; roll: RollInput }
  | { type: 'answer'; roll: RollInput }
  /** After a failure, this accepts the twisted pact. */
  | { type: 'sign'; service: 'acts' | 'time' }
  | { type: 'refuse'; by: 'maker' | 'spirit' };

export const makerOf = (state: Negotiation): Pactmaker =>
  state.notes.pactmaker[state.maker] ?? refuse('The pactmaker isn’t in this scene.');

const spiritOf = (state: Negotiation): Spirit =>
  state.notes.spirit[state.spirit] ?? refuse('The spirit isn’t in this scene.');

export const poolsOf = (state: Negotiation, openPacts: number): Record<'maker' | 'spirit', Total> => ({
  maker: overridden(bargainingPool(makerOf(state), openPacts), state.overrides.maker),
  spirit: overridden(spiritPool(spiritOf(state)), state.overrides.spirit),
});

/** The pact on the table, once both have rolled. */
export function offerOf(state: Negotiation, margin: number) {
  const { favor } = state.terms;
  const twisted = margin < 0;
  const earned = volumeOf(favor, margin, makerOf(state).spirit_reputation);
  const volume = overridden(earned, state.overrides.volume);
  const { acts, time, measure } = serviceOf(volume.value);
  return {
    twisted,
    favor: Math.min(MAX_FAVOR, favor + Number(twisted)),
    volume,
    services: { acts: { left: acts, measure: 'acts' as const }, time: { left: time, measure } },
  };
}

export const favorName = (favor: number): string => `Favor ${favor}, ${FAVORS[favor - 1]?.name}`;

function missingNumber(state: Negotiation): string | undefined {
  const { spirit_tier, dominion_influence } = spiritOf(state);
  if (makerOf(state).cunning === null) return `Give ${nameOf(state.maker)} a Cunning.`;
  if (spirit_tier === null) return `Give ${nameOf(state.spirit)} a Tier.`;
  return dominion_influence === null ? `Give ${nameOf(state.spirit)} a Dominion Influence.` : undefined;
}

/** What must be settled before dice are rolled or a pact is signed. */
export function lacking(state: Negotiation): string | undefined {
  if (!state.terms.request.trim()) return 'Say what the spirit is asked to do.';
  if (!state.terms.offering.trim()) return 'Say what is offered. No spirit deals for nothing.';
  return missingNumber(state);
}

function check(problem: string | undefined): void {
  if (problem) refuse(problem);
}

function bargain(state: Negotiation, openPacts: number, roll: RollInput, log: Log): void {
  check(lacking(state));
  const pool = poolsOf(state, openPacts).maker;
  const { hits, wording } = readRoll(pool, roll);
  log.say`${who(state.maker)} asks ${who(state.spirit)} for: ${state.terms.request}`;
  log.detail`Offered (${favorName(state.terms.favor)}): ${state.terms.offering}`;
  log.say`${who(state.maker)} rolls ${wording}.`;
  state.phase = { type: 'answer', hits };
}

function answer(state: Negotiation, toBeat: number, roll: RollInput, log: Log): void {
  check(missingNumber(state));
  const { hits, wording } = readRoll(poolsOf(state, 0).spirit, roll);
  const margin = toBeat - hits;
  log.say`${who(state.spirit)} rolls ${wording}.`;
  log.detail`${margin < 0 ? `Failure by ${-margin}` : `Success, with a margin of ${margin}`}.`;
  state.phase = { type: 'outcome', margin };
}

function sign(state: Negotiation, margin: number, service: 'acts' | 'time', log: Log): void {
  check(lacking(state));
  const { twisted, favor, volume, services } = offerOf(state, margin);
  const { left, measure } = services[service];
  const [request, offering] = [state.terms.request.trim(), state.terms.offering.trim()];
  const ref = unwritten(linkable(`Pact of ${nameOf(state.maker)} and ${nameOf(state.spirit)}`));
  state.notes.pact[ref] = {
    ...blankSheet(pact),
    pact_maker: state.maker,
    pact_spirit: state.spirit,
    pact_request: request,
    pact_offering: offering,
    pact_favor: favor,
    pact_tier: spiritOf(state).spirit_tier,
    pact_volume: volume.value,
    pact_twisted: twisted,
    pact_service: measure,
    pact_left: measure === 'until paid' ? null : left,
    pact_status: 'open',
  };
  state.phase = { type: 'signed', pact: ref };
  log.say`${who(state.maker)} signs a ${twisted ? 'twisted ' : ''}pact: ${who(ref)}.`;
  log.detail`Volume ${volume.value} (${itemise(volume)}): ${amount(left, measure)}. ${perksOf(volume.value)}`;
  log.detail`The spirit gives: ${request}`;
  log.detail`Owed (${favorName(favor)}): ${offering}`;
  log.close('Negotiation');
}

const NEEDS = {
  terms: 'Terms and the bargaining roll',
  answer: 'The spirit’s roll',
  outcome: 'Signing or refusing',
  signed: 'The pact is signed',
  refused: 'No pact was made',
};

export const negotiation: System<Negotiation, Setup, Command> = {
  id: 'pacts',
  name: 'Pact magic',
  kinds: [pactmaker, spirit, pact],
  needs: ({ phase }) => NEEDS[phase.type],

  start(notes, { maker, spirit: other, asked = {}, terms }) {
    if (maker === other) refuse('A pact takes two parties.');
    const state: Negotiation = {
      notes,
      maker,
      spirit: other,
      terms: { request: terms?.request ?? '', offering: terms?.offering ?? '', favor: terms?.favor ?? 1 },
      overrides: {},
      phase: { type: 'terms' },
    };
    const sheet = (notes.spirit[other] ??= blankSheet(spirit));
    makerOf(state).cunning ??= asked.cunning ?? null;
    sheet.spirit_tier ??= asked.spirit_tier ?? null;
    sheet.dominion_influence ??= asked.dominion_influence ?? null;
    check(missingNumber(state));
    return state;
  },

  apply(state, command, log) {
    const { phase, terms } = state;
    const notNow = (): never => refuse(`Not now. Next: ${NEEDS[phase.type]}.`);
    if (phase.type === 'signed' || phase.type === 'refused') refuse('This negotiation is over.');

    switch (command.type) {
      case 'terms': {
        const { favor = terms.favor } = command.terms;
        if (favor !== terms.favor && phase.type !== 'terms')
          refuse('The Favor is fixed once dice are rolled.');
        checkWhole(favor, 1, MAX_FAVOR);
        return void Object.assign(terms, command.terms);
      }
      case 'override':
        state.overrides[command.what] = command.value === null ? null : checkWhole(command.value, 1, 99);
        return;
      case 'bargain':
        return phase.type === 'terms' ? bargain(state, command.openPacts, command.roll, log) : notNow();
      case 'answer':
        return phase.type === 'answer' ? answer(state, phase.hits, command.roll, log) : notNow();
      case 'sign':
        return phase.type === 'outcome' ? sign(state, phase.margin, command.service, log) : notNow();
      case 'refuse':
        log.say`${who(state[command.by])} refuses. ${OUTCOMES.refusal.text}`;
        state.phase = { type: 'refused' };
        return log.close('Negotiation');
    }
  },
};
