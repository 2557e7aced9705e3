// Who gets us to the Queen? The fewest steps come first, then the strongest weakest link.
import { isUnwritten, pathOrText, type Ref } from '../../../engine/ref';
import type { NoteLookup } from '../../../play/services';
import { createRelations } from './relations';
import { strengthOf } from './holds';
import type { Tie } from './ties';

const MOST_ROUTES = 5;

interface Person {
  steps: Step[];
  /** What the search numbered `search` has found: how far they are, and the best way there. */
  search: number;
  depth: number;
  weakest: number;
  by?: Step;
}

/** The first step of a route, from the party as a whole to one of them, has no tie. */
interface Step {
  from: Person;
  to: Person;
  strength: number;
  tie?: Tie;
}

/** The best of the routes that share its first `shared` steps, and go on to nobody in `barred`. */
interface Candidate {
  steps: Step[];
  weakest: number;
  shared: number;
  barred: Person[];
}

const newPerson = (): Person => ({ steps: [], search: 0, depth: 0, weakest: 0 });

function network(ties: Tie[], from: Ref[], to: Ref) {
  const people = new Map<Ref, Person>();
  function person(ref: Ref): Person {
    const found = people.get(ref) ?? newPerson();
    people.set(ref, found);
    return found;
  }
  const party = newPerson();
  const starts = new Set(from.filter((ref) => ref !== to));
  for (const ref of starts) party.steps.push({ from: party, to: person(ref), strength: Infinity });
  for (const tie of ties) {
    const strength = strengthOf(tie);
    // A route through another of the party is only a longer way to theirs.
    if (!strength || starts.has(tie.target)) continue;
    const holder = person(tie.holder);
    holder.steps.push({ from: holder, to: person(tie.target), strength, tie });
  }
  return { party, goal: person(to) };
}

/** The best routes, each as the strongest hold at every step. Nobody is met twice on one. */
export function findRoutes(ties: Tie[], from: Ref[], to: Ref): Tie[][] {
  const { party, goal } = network(ties, from, to);
  let search = 0;

  /** Searches in breadth from the end of `begun`. */
  function complete(begun: Step[], barred: Person[]): Candidate[] {
    const start = begun.at(-1)?.to ?? party;
    if (start.steps.every((step) => barred.includes(step.to))) return [];
    search++;
    for (const person of [party, ...begun.map((step) => step.to)])
      Object.assign(person, { search, depth: 0, weakest: Infinity });
    const queue = [start];
    for (const person of queue) {
      if (person === goal) break;
      for (const step of person.steps) {
        const next = step.to;
        const weakest = Math.min(person.weakest, step.strength);
        if (person === start && barred.includes(next)) continue;
        if (next.search !== search) queue.push(next);
        else {
          const isStronger = next.by?.from === person && step.strength > next.by.strength;
          if (next.depth !== person.depth + 1 || !(weakest > next.weakest || isStronger)) continue;
        }
        next.search = search;
        next.depth = person.depth + 1;
        next.weakest = weakest;
        next.by = step;
      }
    }
    if (goal.search !== search) return [];
    const rest: Step[] = [];
    for (let at = goal; at !== start && at.by; at = at.by.from) rest.push(at.by);
    const steps = [...begun, ...rest.reverse()];
    const weakest = steps.reduce((least, { strength }) => Math.min(least, strength), Infinity);
    return [{ steps, weakest, shared: begun.length, barred }];
  }

  // Lawler's method: every other route leaves the best one somewhere, so each such place is searched once.
  const routes: Tie[][] = [];
  const candidates = complete([], []);
  for (;;) {
    const best = candidates.sort((a, b) => a.steps.length - b.steps.length || b.weakest - a.weakest).shift();
    if (!best || routes.push(best.steps.flatMap(({ tie }) => tie ?? [])) === MOST_ROUTES) return routes;
    best.steps.forEach((step, i) => {
      const barred = i === best.shared ? [...best.barred, step.to] : [step.to];
      if (i >= best.shared) candidates.push(...complete(best.steps.slice(0, i), barred));
    });
  }
}

export const peopleOn = (route: Tie[]): Ref[] =>
  route.flatMap(({ holder, target }, i) => (i ? target : [holder, target]));

/** For scripts. Gives nothing if `to` has no note, and nobody names them either. */
export function routesBetween({ service }: NoteLookup, from: Ref[], to: Ref): string[][] | undefined {
  const { everyTie, isCharacter } = service(createRelations);
  if (isUnwritten(to) && !isCharacter(to)) return undefined;
  return findRoutes(everyTie('holder'), from, to).map((route) => peopleOn(route).map(pathOrText));
}
