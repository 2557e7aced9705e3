// What an action must roll at or under, and its exact odds.
import { evaluateFormula } from '../../../dice/formula';
import { atMost, sumOdds } from '../../../dice/odds';
import { groupBy } from '../../../engine/maps';
import { nameOf, type Ref } from '../../../engine/ref';
import { usingFormula } from '../../../engine/setting-formula';
import { refuse } from '../../../engine/system';
import { signed, total, type Term, type Total } from '../../../engine/total';
import { statOf } from './notes';
import { memberOf, sheetOf, type Action, type Conflict } from './state';
import { CONDITIONS, QUICK_PENALTY, ROUTES, type Route } from './tables';
import {
  conditionFor,
  describeTrack,
  rowWithRoom,
  levelsFor,
  recoverable,
  shiftDown,
  skillPenalties,
  sourcesOf,
  worstOf,
} from './track';

export const DICE = 3;

export const isRecovery = ({ type }: Action): boolean => type === 'recover' || type === 'quick';
export const hasTargets = ({ type }: Action): boolean => type === 'attack' || type === 'aid';

/** What an attack or encouragement is made with. Other actions have no route. */
export const routeOf = ({ type, route = 'intimidation' }: Action): Route | undefined =>
  type === 'attack' ? route : type === 'aid' ? 'influence' : undefined;

/** Whether a character takes the action themselves, so that being Demoralized hinders it. */
export const isOwnAction = (action: Action): boolean =>
  action.type === 'skill' ||
  action.type === 'quick' ||
  (hasTargets(action) && routeOf(action) !== 'circumstance' && Boolean(action.by));

/** Those for whom the action has a target number and an outcome. */
export const subjectsOf = (action: Action): Ref[] => [
  ...new Set(hasTargets(action) ? action.targets : [action.by ?? '']),
];

/** Whether the actor must first pass the Discipline roll of a Demoralized turn. */
export function needsDisciplineRoll(state: Conflict, action: Action): boolean {
  if (!isOwnAction(action) || !action.by) return false;
  return sheetOf(state, action.by).morale_demoralized > 0 && !memberOf(state, action.by).steady;
}

/** The rule that a Demoralized character's second action would break. The GM may go ahead. */
export function objectionTo(state: Conflict, action: Action): string | undefined {
  if (!action.by || !(isOwnAction(action) || action.type === 'act')) return undefined;
  return sheetOf(state, action.by).morale_demoralized && memberOf(state, action.by).acted
    ? `${nameOf(action.by)} is Demoralized, and has had their one action this round.`
    : undefined;
}

/** Why the action can't be taken, whatever the dice. */
export function whyRefused(state: Conflict, action: Action): string | undefined {
  const route = routeOf(action);
  if (!subjectsOf(action).length) return 'Choose at least one target.';
  if (action.type === 'attack' && action.environmental && !action.cause?.trim()) {
    return 'Name the place or aura that holds the condition.';
  }
  if (route === 'circumstance' || (route === 'ability' && !action.by)) return undefined;
  if (!action.by) return 'Choose who acts.';

  const [sheet, name] = [sheetOf(state, action.by), nameOf(action.by)];
  if (sheet.morale_unconscious) return `${name} is unconscious.`;
  if (action.type === 'act' && !sheet.morale_demoralized)
    return `${name} isn’t Demoralized, and acts freely.`;
  if (action.type === 'aid' && action.targets?.includes(action.by))
    return 'Encouragement comes from an ally.';
  if (!isRecovery(action) || CONDITIONS.some((condition) => recoverable(sheet, condition))) return undefined;
  const sources = sourcesOf(sheet).join(' and ');
  return sources ? `${name} must first get away from ${sources}.` : `${name} has nothing to recover from.`;
}

/** A formula's value, labelled with its working: `10 + Influence 3 − Discipline 2`. */
function formulaTerm(setting: string, formula: string, terms: Record<string, Term | undefined>): Term {
  const value = Math.floor(
    usingFormula(setting, () => evaluateFormula(formula, (name) => terms[name]?.value)),
  );
  const working = formula.replaceAll('-', '−').replace(/[a-z]+/gi, (name) => {
    const term = terms[name.toLowerCase()];
    return term ? `${term.label} ${term.value}` : name;
  });
  return { label: working, value };
}

function disciplineOf(state: Conflict, ref: Ref): Term {
  const value = statOf(sheetOf(state, ref), 'discipline');
  return {
    label: 'Discipline',
    value: value ?? refuse(`Give ${nameOf(ref)} a Discipline, or type the result.`),
  };
}

function skillTerms(state: Conflict, action: Action, subject: Ref): Term[] {
  const route = routeOf(action);
  if (route === 'circumstance') refuse('A circumstance isn’t rolled. Type its NDV.');
  const sheet = route === 'ability' ? undefined : sheetOf(state, action.by);
  const written = sheet && route ? (statOf(sheet, route) ?? 0) : undefined;
  const skill = {
    label: route ? ROUTES[route].name : 'Skill',
    value: action.rating ?? written ?? refuse('Give its rating, or type the result.'),
  };
  const discipline =
    action.type === 'attack' ? disciplineOf(state, subject) : { label: 'Discipline', value: 0 };
  return [
    formulaTerm('“Target for a skill or ability”', state.formulas.moraleSkillTarget, { skill, discipline }),
    ...(sheet ? skillPenalties(sheet) : []),
  ];
}

/** Discipline is no skill, so the skill penalties don't touch it. */
function disciplineTerms(state: Conflict, action: Action, subject: Ref): Term[] {
  const base = formulaTerm('“Target for a Discipline roll”', state.formulas.moraleDisciplineTarget, {
    discipline: disciplineOf(state, subject),
  });
  return [base, ...(isRecovery(action) ? recoveryTerms(state, action, subject) : [])];
}

export function recoveryTerms(state: Conflict, { type }: Action, subject: Ref): Term[] {
  const worst = worstOf(sheetOf(state, subject));
  return [
    { label: worst?.name ?? '', value: worst?.recovery ?? 0 },
    { label: 'Quick', value: type === 'quick' ? QUICK_PENALTY : 0 },
    { label: 'Encouraged', value: memberOf(state, subject).aid ?? 0 },
  ].filter(({ value }) => value);
}

export function targetOf(state: Conflict, action: Action, subject: Ref): Total {
  const terms = isRecovery(action) || action.type === 'act' ? disciplineTerms : skillTerms;
  const override = action.modifier ? [{ label: 'GM override', value: action.modifier }] : [];
  const all = [...terms(state, action, subject), ...override];
  // `itemise` puts a value after each of several labels, so the formula needs an equals sign.
  if (all[0] && all[1]) all[0].label += ' =';
  return total(all);
}

/** A miss has no NDV, whatever the formula would make of it. */
export const ndvOf = ({ formulas }: Conflict, degrees: number): number =>
  degrees < 0
    ? -1
    : Math.floor(
        usingFormula('“NDV of a hit”', () =>
          evaluateFormula(formulas.moraleNdv, (name) => (name === 'degrees' ? degrees : undefined)),
        ),
      );

export const aidFor = (degrees: number): number => Math.floor(degrees / 2);

function outcomeOf(state: Conflict, action: Action, subject: Ref, degrees: number): string {
  const sheet = sheetOf(state, subject);
  if (action.type === 'attack') {
    const least = conditionFor(ndvOf(state, degrees));
    return (least && rowWithRoom(sheet, least)?.name) ?? 'no effect';
  }
  if (degrees < 0) return action.type === 'act' ? 'unconscious' : 'failure';
  if (action.type === 'aid') return signed(aidFor(degrees));
  if (!isRecovery(action)) return 'success';
  const after = { ...sheet };
  shiftDown(after, levelsFor(degrees));
  return describeTrack(after);
}

/** Groups the subjects whose odds are the same, so that a squad's are shown once. */
export function groupByOdds(state: Conflict, action: Action): [Ref, ...Ref[]][] {
  const groups = groupBy(subjectsOf(action), (ref) => {
    const sheet = sheetOf(state, ref);
    return `${statOf(sheet, 'discipline')} ${describeTrack(sheet)}`;
  });
  return [...groups.values()];
}

/** The target number, the chance to meet it, and the chance of each thing that may come of the roll. */
export function computeOdds(state: Conflict, action: Action, subject: Ref) {
  const target = targetOf(state, action, subject);
  const odds = sumOdds(DICE, 6);
  const outcomes = new Map<string, number>();
  for (const [roll, chance] of [...odds.chances].reverse()) {
    const outcome = outcomeOf(state, action, subject, target.value - roll);
    outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + chance);
  }
  return { target, chance: atMost(odds, target.value), outcomes: [...outcomes] };
}
