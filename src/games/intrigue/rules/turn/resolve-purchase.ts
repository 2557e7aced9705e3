// What a purchase does once the turn is confirmed.
import { asSentence, forGm, phrase, who } from '../../../../engine/log';
import { inWords } from '../../../../engine/note-schema';
import type { Ref } from '../../../../engine/ref';
import { takeSteps } from '../effects/steps';
import type { EffectRow } from '../rulebook';
import { isPlayer, seatOf, type Answers, type Play, type Purchase, type TurnPlan } from '../state';
import { contextOf } from './purchase-questions';
import { unmetRequirement } from './purchases';

function logPurchase(play: Play, plan: TurnPlan, effect: EffectRow, answers: Answers): void {
  const { log } = play;
  const words = !effect.does.length && answers.words ? ` “${answers.words}”` : '';
  const aimed = answers.attacker ? [' (', who(answers.attacker), ')'] : [];
  log.detail`Spends ${effect.cost}: ${effect.text}${aimed}.${words}`;
  const unmet = unmetRequirement(play, plan, effect, answers);
  if (unmet) log.detail`The GM allows it: ${unmet}`;
}

const causeIn = ({ book }: Play, { actor, action, approach }: TurnPlan, { text }: EffectRow) =>
  phrase`${who(actor)}’s ${book.approaches.get(approach ?? '')?.name ?? inWords(action)}: ${asSentence(text)}`;

export function resolvePurchase(
  publicPlay: Play,
  plan: TurnPlan,
  { effect: id, answers }: Purchase,
  blockSaved = false,
): void {
  const effect = publicPlay.book.effects.need(id);
  // All that comes of an NPC's Defend, Observe or Recover is for the GM alone.
  const secret = !publicPlay.log.silent && plan.action !== 'engage' && !isPlayer(publicPlay, plan.actor);
  const play = secret ? { ...publicPlay, log: forGm(publicPlay.log) } : publicPlay;
  if (!play.log.silent) logPurchase(play, plan, effect, answers);
  if (effect.oncePerScene) seatOf(play, plan.actor).used.push(id);
  play.log.because?.(causeIn(play, plan, effect));
  takeSteps(play, effect.does, contextOf(plan, answers, blockSaved));
  play.log.because?.();
}

/** A lover gets their own copy of whatever the purchase gave its buyer. */
export function sharePurchase(
  publicPlay: Play,
  plan: TurnPlan,
  { effect, answers }: Purchase,
  lover: Ref,
): void {
  const play = isPlayer(publicPlay, plan.actor) ? publicPlay : { ...publicPlay, log: forGm(publicPlay.log) };
  const context = { ...contextOf(plan, answers), self: lover };
  const benefits = play.book.effects.need(effect).does.filter(({ to = 'self' }) => to === 'self');
  takeSteps(play, benefits, context.target === lover ? { ...context, target: null } : context);
}
