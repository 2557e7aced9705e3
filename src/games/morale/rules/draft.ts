// An action while the GM fills it in, and what the rules assume for the parts left open.
import type { Ref } from '../../../engine/ref';
import { needsDisciplineRoll, routeOf, whyRefused } from './checks';
import { statOf } from './notes';
import { sheetOf, type Action, type Conflict } from './state';
import { ROUTES, type Route } from './tables';

export interface Draft extends Omit<Action, 'rating'> {
  /** It counts only for the person that it was typed for. */
  typedRating?: { by?: Ref; value: number | null };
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
  by: route === 'ability' ? undefined : draft.by,
  cause: '',
  targets: type === draft.type ? draft.targets : undefined,
});

/** The action that a roll would carry out now, and why it can't be taken, if it can't. */
export function completeDraft(state: Conflict, { typedRating, ...draft }: Draft) {
  const { members } = state;
  const route = routeOf(draft);
  const actor = members.find(({ ref }) => ref === draft.by) ?? members[0];
  const by = route === 'circumstance' || (route === 'ability' && !draft.by) ? undefined : actor?.ref;

  // Until the GM chooses, an attack is on the first foe, and encouragement is for the first friend.
  const likelyTarget =
    members.find((other) => other !== actor && (other.side === actor?.side) === (draft.type === 'aid')) ??
    members.at(-1);
  const chosen = draft.targets ?? [likelyTarget?.ref];
  const targets = members.map(({ ref }) => ref).filter((ref) => chosen.includes(ref));

  const typed = typedRating?.by === by ? typedRating?.value : null;
  const written = by && route && ROUTES[route].skill ? (statOf(sheetOf(state, by), route) ?? 0) : null;
  const wanted: Action = { ...draft, by, rating: typed, targets };
  const action: Action = needsDisciplineRoll(state, wanted)
    ? { type: 'act', by, modifier: draft.modifier }
    : wanted;
  return { action, by, targets, rating: typed ?? written, refusal: whyRefused(state, wanted) };
}
