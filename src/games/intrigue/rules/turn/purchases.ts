// Spending successes: what can be bought, what each effect asks, and what it then does.
import { forGm, plural, who } from '../../../../engine/log';
import { nameOf, type Ref } from '../../../../engine/ref';
import { refuse } from '../../../../engine/system';
import { lands, successesOf } from './odds';
import { takesWords } from './offers';
import type { Requirement, Step } from '../rows';
import type { EffectRow } from '../rulebook';
import {
  alliesOf,
  findSeat,
  isPlayer,
  logFor,
  seatOf,
  sheetOf,
  type Answers,
  type Deed,
  type Phase,
  type TurnPlan,
  type Play,
  type Purchase,
} from '../state';
import { isWavering } from '../effects/slights';
import { clearable, recipientOf, spurnedBy, takeSteps } from '../effects/steps';
import { barToBond, bondOf } from '../lasting/ties';

export type Rolled = Extract<Phase, { name: 'rolled' }>;

export type Ask = 'condition' | 'ally' | 'attacker' | 'recipient' | 'other';

export interface Question {
  ask: Ask;
  /** Status ids for a `condition`, and otherwise refs. The first is the default. */
  options: string[];
}

/** Successes to spend in all. On a miss they buy only what says so. */
export function budgetOf({ book }: Play, { roll }: Rolled): number {
  const eaten = book.settings.spendSurplusOnly && lands(roll) ? (roll.odds.dc?.value ?? 0) : 0;
  return successesOf(roll) - eaten;
}

export function spentOf({ book }: Play, purchases: Purchase[]): number {
  let spent = 0;
  for (const { effect } of purchases) spent += book.effects.need(effect).cost;
  return spent;
}

const grantsLeverage = ({ book }: Play, step: Step): boolean =>
  step.do === 'leverage' ||
  (step.do === 'apply' &&
    [step.status].flat().some((id) => book.statuses.get(id)?.triggers.some(({ does }) => takesWords(does))));

/** Whether an effect brings a token, now or through the status that it applies. */
export const bringsToken = (play: Play, effect: EffectRow): boolean =>
  effect.does.some((step) => grantsLeverage(play, step));

export const asksWords = (play: Play, effect: EffectRow): boolean =>
  !effect.does.length || takesWords(effect.does) || bringsToken(play, effect);

function aimsAtAttacker({ book }: Play, { does }: EffectRow): boolean {
  const concernsOther = (step: Step) =>
    step.do === 'apply'
      ? book.statuses.get(String(step.status))?.personal
      : step.do === 'leverage' || step.do === 'bond';
  return !does.length || does.some((step) => step.to === 'target' || concernsOther(step));
}

/** Everyone else, with the likeliest first: `first`, then the other side. */
function othersThan(play: Play, actor: Ref, first: Ref | null): Ref[] {
  const { side } = seatOf(play, actor);
  const rank = (ref: Ref) => (ref === first ? 0 : seatOf(play, ref).side === side ? 2 : 1);
  return play.scene.seats.flatMap(({ ref }) => (ref === actor ? [] : ref)).sort((a, b) => rank(a) - rank(b));
}

const slightsLeft = (play: Play, plan: TurnPlan, ref: Ref, earlier: Purchase[]): number => {
  let left = sheetOf(play, ref).slights;
  for (const purchase of earlier) {
    for (const step of play.book.effects.need(purchase.effect).does) {
      if (step.do === 'slights' && recipientOf(step, deedOf(plan, purchase.answers)) === ref)
        left += step.amount;
    }
  }
  return left;
};

const deedOf = ({ actor, target, approach }: TurnPlan, answers: Answers, blockSaved = false): Deed => ({
  self: actor,
  target: answers.attacker ?? target,
  approach,
  answers,
  blockSaved,
});

/** What an effect needs to know, given the purchases made before it. */
export function questionsOf(play: Play, plan: TurnPlan, effect: EffectRow, earlier: Purchase[]): Question[] {
  const { actor, target } = plan;
  const questions: Question[] = [];
  if (plan.action === 'defend' && aimsAtAttacker(play, effect)) {
    questions.push({ ask: 'attacker', options: othersThan(play, actor, target) });
  }
  for (const step of effect.does) {
    if (step.to === 'ally') {
      questions.push({ ask: 'ally', options: alliesOf(play, seatOf(play, actor)).map(({ ref }) => ref) });
    }
    if (step.to === 'either' && target !== null) {
      const soothesTarget = step.do === 'slights' && !slightsLeft(play, plan, actor, earlier);
      questions.push({ ask: 'recipient', options: soothesTarget ? [target, actor] : [actor, target] });
    }
    if (step.do === 'apply' && step.aboutOther) {
      const holder = step.to === 'target' ? target : actor;
      questions.push({
        ask: 'other',
        options: othersThan(play, actor, null).filter((ref) => ref !== holder),
      });
    }
    if (step.do === 'apply' && typeof step.status !== 'string')
      questions.push({ ask: 'condition', options: step.status });
    if (step.do === 'clear') {
      const seat = findSeat(play, step.to === 'target' ? target : actor);
      const options = seat ? clearable(play, seat, step.status).map(({ id }) => id) : [];
      for (const { effect: id, answers } of earlier) {
        const taken = id === effect.id ? options.indexOf(answers.condition ?? '') : -1;
        if (taken >= 0) options.splice(taken, 1);
      }
      questions.push({ ask: 'condition', options: [...new Set(options)] });
    }
  }
  // Steps that ask the same thing share one answer.
  return questions.filter(({ ask }, i) => questions.findIndex((first) => first.ask === ask) === i);
}

/** Checks the answers that were given, and fills in the rest. */
export function settleAnswers(questions: Question[], given: Answers = {}): Answers {
  const answers: Answers = given.words ? { words: given.words } : {};
  for (const { ask, options } of questions) {
    const answer = given[ask] ?? options[0];
    if (answer === undefined) continue;
    if (!options.includes(answer))
      refuse(`"${answer}" can't be the ${ask} here. Choose from: ${options.join(', ')}.`);
    answers[ask] = answer;
  }
  return answers;
}

const UNMET: Record<Requirement, (play: Play, actor: Ref, target: Ref) => string | false> = {
  wavering: (play, _, target) => !isWavering(play, target) && 'isn’t wavering',
  lesser: (play, _, target) => !findSeat(play, target)?.lesser && 'isn’t a lesser NPC',
  bonded: (play, actor, target) => !bondOf(play, target, actor) && `has no Bond with ${nameOf(actor)}`,
  unbonded: (play, actor, target) => bondOf(play, actor, target) > 0 && `already matters to ${nameOf(actor)}`,
};

/** Why the target doesn't qualify. The GM may buy it anyway. */
export function unmetRequirement(
  play: Play,
  plan: TurnPlan,
  { requires }: EffectRow,
  answers: Answers,
): string | undefined {
  const target = answers.attacker ?? plan.target;
  const unmet = requires && target !== null && UNMET[requires](play, plan.actor, target);
  return unmet ? `${nameOf(target)} ${unmet}.` : undefined;
}

/** Why an effect would do nothing, whoever pays for it. */
export function barToEffect(
  play: Play,
  plan: TurnPlan,
  effect: EffectRow,
  questions: Question[],
  answers: Answers,
  earlier: Purchase[],
): string | undefined {
  if (!effect.repeatable && earlier.some((purchase) => purchase.effect === effect.id))
    return 'Already bought.';
  if (effect.oncePerScene && seatOf(play, plan.actor).used.includes(effect.id))
    return 'Once a scene, and already used.';
  const empty = questions.find(({ options }) => !options.length);
  if (empty)
    return empty.ask === 'condition' ? 'There is no condition to clear.' : 'There is nobody to name.';

  const step = effect.does.length === 1 ? effect.does[0] : undefined;
  if (step?.do !== 'slights' && step?.do !== 'bond') return undefined;
  const deed = deedOf(plan, answers);
  const ref = recipientOf(step, deed);
  if (ref === null) return undefined;
  const spurned = spurnedBy(play, ref, step, plan.approach);
  if (spurned) return `${nameOf(ref)} is ${spurned.row.name}.`;
  if (step.do === 'slights') {
    return step.amount < 0 && slightsLeft(play, plan, ref, earlier) <= 0
      ? 'There is no Slight to remove.'
      : undefined;
  }
  const other = ref === deed.self ? deed.target : deed.self;
  return step.amount > 0 && other !== null ? barToBond(play, ref, other) : undefined;
}

/** Why the roll can't pay for an effect. */
export function barToPaying(
  play: Play,
  phase: Rolled,
  effect: EffectRow,
  earlier: Purchase[],
): string | undefined {
  if (!effect.onMiss && !lands(phase.roll)) return 'The roll missed.';
  if (successesOf(phase.roll) < (effect.successes ?? 0))
    return `Needs a roll of ${effect.successes} successes.`;
  const left = budgetOf(play, phase) - spentOf(play, earlier);
  return effect.cost > left
    ? `Costs ${plural(effect.cost, 'success', 'successes')}, with ${left} left.`
    : undefined;
}

export const menuOf = ({ book }: Play, { rejoins, approach }: TurnPlan): EffectRow[] =>
  rejoins || approach === null ? [] : book.effectsOf(approach);

export function needEffect(play: Play, plan: TurnPlan, id: string): EffectRow {
  const effect = play.book.effects.get(id) ?? play.book.effects.get(`${plan.approach}.${id}`);
  if (effect?.approach === plan.approach && !plan.rejoins) return effect;
  const valid = menuOf(play, plan).map((row) => row.id);
  return refuse(`This roll can't buy "${id}". Choose from: ${valid.join(', ') || 'nothing'}.`);
}

export interface Order {
  effect: string;
  answers?: Answers;
  /** Waives what the effect requires of its target. */
  anyway?: boolean;
}

/** Checks an order against everything but its price. */
export function purchaseOf(play: Play, plan: TurnPlan, order: Order, earlier: Purchase[]): Purchase {
  const effect = needEffect(play, plan, order.effect);
  const questions = questionsOf(play, plan, effect, earlier);
  const answers = settleAnswers(questions, order.answers);
  const bar =
    barToEffect(play, plan, effect, questions, answers, earlier) ??
    (order.anyway ? undefined : unmetRequirement(play, plan, effect, answers));
  if (bar) refuse(`Can't buy ${effect.id}. ${bar}`);
  return { effect: effect.id, answers };
}

export function buy(play: Play, phase: Rolled, order: Order): void {
  const effect = needEffect(play, phase.turn, order.effect);
  const bar = barToPaying(play, phase, effect, phase.purchases);
  if (bar) refuse(`Can't buy ${effect.id}. ${bar}`);
  phase.purchases.push(purchaseOf(play, phase.turn, order, phase.purchases));
}

/** Changes the answers of a purchase that is already made. */
export function amend(play: Play, { turn, purchases }: Rolled, index: number, answers: Answers): void {
  const old = purchases[index] ?? refuse('There is no such purchase.');
  const waived = unmetRequirement(play, turn, play.book.effects.need(old.effect), old.answers) !== undefined;
  const order = { effect: old.effect, answers: { ...old.answers, ...answers }, anyway: waived };
  purchases[index] = purchaseOf(
    play,
    turn,
    order,
    purchases.filter((_, i) => i !== index),
  );
}

/** After the dice or the DC change, keeps the purchases that the roll still pays for. */
export function trimPurchases(play: Play, phase: Rolled): void {
  const kept: Purchase[] = [];
  for (const purchase of phase.purchases) {
    if (!barToPaying(play, phase, play.book.effects.need(purchase.effect), kept)) kept.push(purchase);
  }
  phase.purchases = kept;
}

function tellPurchase(play: Play, plan: TurnPlan, effect: EffectRow, answers: Answers): void {
  // Players see only what comes of an NPC's purchase. A token's is the GM's too, or a false one would stand out.
  const log = bringsToken(play, effect) ? forGm(play.log) : logFor(play, plan.actor);
  const words = !effect.does.length && answers.words ? ` “${answers.words}”` : '';
  const aimed = answers.attacker ? [' (', who(answers.attacker), ')'] : [];
  log.detail`Spends ${effect.cost}: ${effect.text}${aimed}.${words}`;
  const unmet = unmetRequirement(play, plan, effect, answers);
  if (unmet) forGm(play.log).detail`The GM allows it: ${unmet}`;
}

export function resolvePurchase(
  open: Play,
  plan: TurnPlan,
  { effect: id, answers }: Purchase,
  blockSaved = false,
): void {
  const effect = open.book.effects.need(id);
  // All that comes of an NPC's Defend, Observe or Recover is for the GM alone.
  const secret = !open.log.silent && plan.action !== 'engage' && !isPlayer(open, plan.actor);
  const play = secret ? { ...open, log: forGm(open.log) } : open;
  if (!play.log.silent) tellPurchase(play, plan, effect, answers);
  if (effect.oncePerScene) seatOf(play, plan.actor).used.push(id);
  takeSteps(play, effect.does, deedOf(plan, answers, blockSaved));
}

/** A lover gets their own copy of whatever the purchase gave its buyer. */
export function sharePurchase(open: Play, plan: TurnPlan, { effect, answers }: Purchase, lover: Ref): void {
  const play = isPlayer(open, plan.actor) ? open : { ...open, log: forGm(open.log) };
  const deed = { ...deedOf(plan, answers), self: lover };
  const benefits = play.book.effects.need(effect).does.filter(({ to = 'self' }) => to === 'self');
  takeSteps(play, benefits, deed.target === lover ? { ...deed, target: null } : deed);
}
