// The move that a character would make: the best of all that were tried.
import { plainText } from '../../../../engine/log';
import { nameOf, type Ref } from '../../../../engine/ref';
import { refuse } from '../../../../engine/system';
import type { Choice } from '../effects/card';
import { cardOf } from '../effects/prompts';
import { hesitationOf, statusesOf } from '../effects/statuses';
import { seatOf, sheetOf, type Play, type Prompt, type Scene } from '../state';
import { isUnknown } from '../stats';
import type { Command } from '../system';
import { barToActing } from '../turn/declare';
import { abilityUses } from '../views/abilities';
import { oddsView } from '../views/choosing';
import { after, bestOf, mindOf, playsItself, type Mind, type Search } from './mind';
import { appraise, plansOf, type Appraisal, type Plan } from './plans';
import { bestBurn, cheapestPayment, ownAbilityUses, ownBondSpends, type Burn } from './spending';
import { isGain, worthOf } from './worth';

export interface Suggestion extends Appraisal {
  actor: Ref;
  /** All that comes before the dice: what is spent, and the declaration or the pass. */
  opening: Command[];
  /** `null` when they give up the action, or a Bond takes its place. */
  plan: Plan | null;
  /** A burn that brings a card waits until the action is over, so that the turn isn't cut in two. */
  closing?: Burn;
  /** The Bond that they would spend on a reroll, and the counts of successes at which they would. */
  reroll?: { with: Ref; at: number[] };
}

type Line = Omit<Suggestion, 'actor'>;

/** The best plans are tried again with each Bond and ability that could help their roll. */
const WITH_SPENDS = 2;

const settled = (mind: Mind, play: Play, opening: Command[]): Line => ({
  opening,
  plan: null,
  value: worthOf(mind, play),
  chance: null,
  wares: [],
  results: [],
});

/** The same turn after one more command, such as a spend. */
function* extended(mind: Mind, play: Play, line: Line, command: Command): Search<Line> {
  const paid = after(play, command);
  const opening = [...line.opening, command];
  const { phase, prompts } = paid.scene;
  if (phase.name === 'choosing') return settled(mind, paid, opening);
  if (prompts.some(({ kind }) => kind !== 'moreDice'))
    return { ...line, opening, value: worthOf(mind, paid) };
  return { ...line, ...(yield* appraise(mind, paid)), opening };
}

/** Adds the best Bond or ability to a declared turn, for as long as one gains anything. */
function* withSpends(mind: Mind, declared: Play, line: Line): Search<Line> {
  if (declared.scene.phase.name !== 'declared' || declared.scene.prompts.length) return line;
  const lines = [line];
  for (const spend of [...ownBondSpends(mind, declared), ...ownAbilityUses(mind, declared)])
    lines.push(yield* extended(mind, declared, line, spend));
  const best = bestOf(lines) ?? line;
  if (!isGain(best.value - line.value)) return line;
  return yield* withSpends(mind, after(declared, ...best.opening.slice(-1)), best);
}

/** The ability that someone would use now, on their own roll or on one that is aimed at them. */
export function* bestAbility(scene: Scene, holder: Ref): Search<Command | undefined> {
  if (!abilityUses(scene).some(({ bar, command }) => !bar && command.holder === holder)) return undefined;
  const mind = mindOf(scene, holder);
  const { play } = mind;
  const asItStands: Line = { ...(yield* appraise(mind, play)), plan: null, opening: [] };
  const lines = [asItStands];
  for (const use of ownAbilityUses(mind, play)) lines.push(yield* extended(mind, play, asItStands, use));
  return bestOf(lines)?.opening[0];
}

/** `declared` is the turn as it stands before the dice. */
function rerollFor(mind: Mind, declared: Play, { results }: Line): Line['reroll'] {
  if (!results.length || declared.scene.phase.name !== 'declared' || declared.scene.prompts.length)
    return undefined;
  const rolled = after(declared, { type: 'roll', successes: 0 });
  const base = worthOf(mind, rolled);
  const cheapest = bestOf(
    ownBondSpends(mind, rolled).flatMap((spend) =>
      spend.use === 'reroll'
        ? { spend, value: worthOf(mind, after(rolled, { ...spend, face: 1 })) - base }
        : [],
    ),
  );
  if (!cheapest) return undefined;
  const hit = (7 - declared.book.settings.successFace) / 6;
  const at = results.flatMap((now, hits) =>
    isGain(hit * ((results[hits + 1] ?? now) - now) + cheapest.value * 2) ? hits : [],
  );
  return at.length ? { with: cheapest.spend.with, at } : undefined;
}

function* bestAction(mind: Mind, play: Play): Search<Line> {
  const { actor } = mind;
  const pass: Command = { type: 'pass', actor };
  const passing = settled(mind, after(play, pass), [pass]);
  const hesitates = hesitationOf(seatOf(play, actor), statusesOf(play, actor));
  const payment = hesitates && cheapestPayment(mind, play);
  if (hesitates && !payment) return passing;
  const paid = payment ? [payment] : [];
  const ready = after(play, ...paid);
  if (ready.scene.prompts.length) return passing;

  const lines: Line[] = [];
  yield;
  for (const plan of plansOf(mind, ready)) {
    yield;
    lines.push({ ...(yield* appraise(mind, after(ready, plan))), plan, opening: [...paid, plan] });
  }
  lines.sort((a, b) => b.value - a.value);
  for (const line of lines.slice(0, WITH_SPENDS)) {
    if (line.plan) lines.push(yield* withSpends(mind, after(ready, line.plan), line));
  }
  const best = bestOf(lines);
  // Someone who could act at no cost does something, however little it gains.
  return best && (!payment || best.value > passing.value) ? best : passing;
}

/** A turn that the GM has begun is taken as it stands. */
function* goOn(mind: Mind, play: Play, plan: Plan): Search<Line> {
  const line = { ...(yield* appraise(mind, play)), plan, opening: [] };
  return yield* withSpends(mind, play, line);
}

/** Changes nothing. Refuses if it isn't a moment at which they can act, or if a stat that they need is missing. */
export function* suggest(scene: Scene, actor: Ref): Search<Suggestion> {
  const mind = mindOf(scene, actor);
  let { play } = mind;
  const { phase } = scene;
  const prompt = scene.prompts.find(({ kind }) => kind !== 'control');
  if (prompt) refuse(`First settle this: ${plainText(cardOf(play, prompt).title, nameOf)}.`);
  play.scene.prompts = [];
  if (phase.name !== 'choosing' && phase.turn.actor !== actor)
    refuse(`${nameOf(phase.turn.actor)} is in the middle of a turn.`);
  const bar = barToActing(seatOf(play, actor), statusesOf(play, actor));
  if (bar) refuse(bar);

  yield;
  let line: Line;
  const burn = phase.name === 'choosing' ? yield* bestBurn(mind, play) : undefined;
  const burned = burn ? after(play, burn) : play;
  const closes = burned.scene.prompts.length > 0;
  if (burn && closes) {
    // The action is chosen as if the victim were already out.
    seatOf(burned, burn.over).sidelined = { by: actor, returning: false };
    burned.scene.prompts = [];
  }
  play = burned;
  if (phase.name === 'choosing') line = yield* bestAction(mind, play);
  else {
    const { action, approach, target } = phase.turn;
    line = yield* goOn(mind, play, { type: 'declare', actor, action, approach, target });
  }
  return {
    ...line,
    actor,
    reroll: rerollFor(mind, after(play, ...line.opening), line),
    opening: burn && !closes ? [burn, ...line.opening] : line.opening,
    closing: closes ? burn : undefined,
  };
}

/** What their temperament's own reaction is worth, over the others. */
const IN_CHARACTER = 3;

/** Their pick from the waiting card. None spends the Bond of someone who chooses for themselves. */
export function bestChoice(scene: Scene, prompt: Prompt & { who: Ref }): Choice | undefined {
  const mind = mindOf(scene, prompt.who);
  const { play, actor } = mind;
  const card = cardOf(play, prompt);
  const spendsAnothers = (then: Play) =>
    scene.seats.some(({ ref }) => {
      const bond = (at: Play) => sheetOf(at, ref).bonds[actor]?.rating ?? 0;
      return ref !== actor && !playsItself(scene, ref) && bond(then) < bond(play);
    });
  const tried = (card.type === 'choice' ? card.choices : []).flatMap((choice) => {
    const then = after(play, { type: 'answer', option: choice.id });
    const [next] = then.scene.prompts;
    const roll = next && prompt.kind === 'falloutRoll' ? cardOf(then, next) : undefined;
    const chance = roll?.type === 'roll' && !isUnknown(roll.odds) && oddsView(play.book, roll.odds).chance;
    const leaning = choice.id === mind.temperament.reaction ? IN_CHARACTER : 0;
    return spendsAnothers(then) ? [] : { choice, value: worthOf(mind, then) + leaning + (chance || 0) };
  });
  return bestOf(tried)?.choice;
}
