// A roll in one line. It holds no number, so the players may hear it too.
import { joined, listed, phrase, who, type Part } from '../../../engine/log';
import type { Ref } from '../../../engine/ref';
import { routeOf } from './checks';
import type { Action } from './state';
import { ROUTES } from './tables';

/** More names than this are counted instead. */
const MOST_NAMES = 3;

export interface Outcome {
  ref: Ref;
  /** After "is" or "are", for someone who is attacked or encouraged; otherwise a whole clause. */
  gist: string;
}

function opening(action: Action): Part[] {
  const route = routeOf(action);
  if (route === 'circumstance') return ['Events take a turn'];
  if (!action.by) return ['A power takes hold'];
  if (action.type === 'aid') return phrase`${who(action.by)} offers encouragement`;
  return phrase`${who(action.by)} uses ${route && route !== 'ability' ? ROUTES[route].name : 'an ability'}`;
}

/** `Ann uses Intimidation: Guard and Cook are Shaken; Captain is unmoved`. */
export function turnLine(action: Action, outcomes: Outcome[]): Part[] {
  if (!routeOf(action)) return outcomes.flatMap(({ ref, gist }) => phrase`${who(ref)} ${gist}`);
  const clauses = [...new Set(outcomes.map(({ gist }) => gist))].map((gist) => {
    const names = outcomes.filter((outcome) => outcome.gist === gist).map(({ ref }) => who(ref));
    return phrase`${names.length > MOST_NAMES ? names.length : listed(names)} ${names.length > 1 ? 'are' : 'is'} ${gist}`;
  });
  return phrase`${opening(action)}: ${joined(clauses, '; ')}`;
}
