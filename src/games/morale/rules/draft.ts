// An action while the GM fills it in, and what the rules assume for the parts left open.
import { atMost, sumOdds } from '../../../dice/odds';
import type { Ref } from '../../../engine/ref';
import { DICE, hasTargets, needsDisciplineRoll, objectionTo, routeOf, targetOf, whyRefused } from './checks';
import { statOf } from './notes';
import { sheetOf, whoIsUp, type Action, type Conflict } from './state';
import { ROUTES, type Route } from './tables';

/** Its `by` is someone whom the GM has called on out of order. */
export interface Draft extends Omit<Action, 'rating'> {
  /** It counts only for the person that it was typed for. */
  typedRating?: { by?: Ref; value: number | null };
  /** An ability that nobody in the scene uses, such as a place's aura. */
  unowned?: boolean;
}

/** Someone alone has nobody to be attacked by. */
export const firstDraft = ({ members }: Conflict): Draft => ({
  type: 'attack',
  route: members.length < 2 ? 'circumstance' : 'intimidation',
  cause: '',
});

/** Drops the old action's rating, modifier and cause, whose fields the new one may not show. */
export const switchAction = (draft: Draft, type: Action['type'], route?: Route): Draft => ({
  type,
  route,
  by: draft.by,
  cause: '',
  targets: type === draft.type ? draft.targets : undefined,
});

/** Nobody carries out a circumstance, so calling on someone leaves it. */
export const callOn = (draft: Draft, by: Ref): Draft => ({
  ...switchAction(draft, draft.type, draft.route === 'circumstance' ? undefined : draft.route),
  by,
  targets: undefined,
});

/** The action that a roll would carry out now, and why it can't be taken, if it can't. */
export function completeDraft(state: Conflict, { typedRating, unowned, ...draft }: Draft) {
  const { members } = state;
  const route = routeOf(draft);
  const actor = members.find(({ ref }) => ref === draft.by) ?? whoIsUp(state);
  const isNobodys = route === 'circumstance' || unowned;
  const by = isNobodys ? undefined : actor?.ref;
  const idle = !isNobodys && !actor;

  // An attack is meant for the other side, and encouragement for a friend. A block may hold just one side.
  const others = members.filter(({ ref }) => ref !== by && hasTargets(draft) && !idle);
  const meant = others.filter(({ side }) => (side === actor?.side) === (draft.type === 'aid'));
  const candidates = (isNobodys || (!meant.length && draft.type === 'attack') ? others : meant).map(
    ({ ref }) => ref,
  );
  const chosen = draft.targets ?? [meant[0]?.ref ?? candidates.at(-1)];
  const targets = members.map(({ ref }) => ref).filter((ref) => chosen.includes(ref));

  const typed = typedRating?.by === by ? typedRating?.value : null;
  const written = by && route && ROUTES[route].skill ? (statOf(sheetOf(state, by), route) ?? 0) : null;
  const wanted: Action = { ...draft, by, rating: typed, targets };
  const action: Action = needsDisciplineRoll(state, wanted)
    ? { type: 'act', by, modifier: draft.modifier }
    : wanted;
  return {
    action,
    by,
    idle,
    candidates,
    targets,
    rating: typed ?? written,
    refusal: whyRefused(state, wanted),
    objection: objectionTo(state, wanted),
  };
}

export type Plan = ReturnType<typeof completeDraft>;

/** The first choice replaces the guess; later ones add to it. */
export function toggleTarget(state: Conflict, draft: Draft, ref: Ref): Draft {
  const kept = draft.targets ? completeDraft(state, draft).targets : [];
  return { ...draft, targets: kept.includes(ref) ? kept.filter((other) => other !== ref) : [...kept, ref] };
}

/** The chance that a skill, as the note rates it, lands on the first target. */
export function chanceBy(state: Conflict, { by, targets: [target] }: Plan, route: Route): number | undefined {
  if (!by || !target || !ROUTES[route].skill) return undefined;
  try {
    return atMost(sumOdds(DICE, 6), targetOf(state, { type: 'attack', by, route }, target).value);
  } catch {
    // The forecast says what is missing.
    return undefined;
  }
}
