// Plays a suggestion out on a copy. The commands that it sent are then given to the real scene, as one step.
import { rollFaces, type Dice } from '../../../../dice/random';
import type { Ref } from '../../../../engine/ref';
import { cardOf } from '../effects/prompts';
import { barToLeverage } from '../lasting/leverage';
import { takesNoRoll } from '../rows';
import { playOf, seatOf, type Phase, type Play, type Prompt, type Scene } from '../state';
import { isUnknown } from '../stats';
import type { Command } from '../system';
import { currentRoll, currentTurn } from '../turn/actions';
import { upNext } from '../turn/declare';
import { SAVE_BLOCK, turnOffers } from '../turn/turn-offers';
import { abilityUses } from '../views/abilities';
import { copy, mindOf, playsItself, send, type Search } from './mind';
import { shop } from './shopping';
import { ownBondSpends } from './spending';
import { bestAbility, bestChoice, type Suggestion } from './suggest';

export interface Table {
  play: Play;
  dice: Dice;
  send: (command: Command) => void;
}

/** The prompt that holds the scene up. Seizing control doesn't. */
export const waitingPrompt = ({ prompts: [prompt] }: Scene): (Prompt & { who: Ref }) | undefined =>
  prompt?.kind === 'control' ? undefined : prompt;

/** Rolls the dice that an ability has added, rerolled or exploded. */
function rollMore(table: Table): void {
  const { scene } = table.play;
  for (let [prompt] = scene.prompts; prompt?.kind === 'moreDice'; [prompt] = scene.prompts)
    table.send({ type: 'roll', faces: rollFaces(table.dice, prompt.count) });
}

/** The first roll only makes the rules compute the pool. The second replaces its dice, and reuses that pool. */
export function rollDeclared(table: Table): void {
  const { play, dice, send } = table;
  send({ type: 'roll', successes: 0 });
  send({ type: 'roll', faces: rollFaces(dice, currentRoll(play).roll.odds.pool.value) });
  rollMore(table);
}

/** Rolls a declared turn, with any reroll that a Bond is to pay for. */
export function rollOut(table: Table, { actor, reroll }: Suggestion): void {
  const { play, dice } = table;
  const { scene } = play;
  if (scene.phase.name !== 'declared' || takesNoRoll(scene.phase.turn.action) || waitingPrompt(scene)) return;
  rollDeclared(table);
  if (!reroll?.at.includes(currentRoll(play).roll.hits)) return;
  const spend = ownBondSpends({ actor }, play).find(
    ({ use, with: other }) => use === 'reroll' && other === reroll.with,
  );
  if (spend) table.send({ ...spend, face: dice(6) });
  rollMore(table);
}

/** The closing burn is kept if the action has already done its work. */
export function burnLast({ play, send }: Table, { closing }: Suggestion): void {
  if (
    !closing ||
    play.scene.prompts.some((prompt) => prompt.kind === 'falter' && prompt.who === closing.over)
  )
    return;
  if (!barToLeverage(play, seatOf(play, closing.holder), closing.over, closing.use)) send(closing);
}

/** The command that answers the waiting card, unless it asks for a stat. */
export function answerFor(
  { play, dice }: Omit<Table, 'send'>,
  prompt: Prompt & { who: Ref },
): Command | undefined {
  const card = cardOf(play, prompt);
  if (card.type === 'roll')
    return isUnknown(card.odds) ? undefined : { type: 'roll', faces: rollFaces(dice, card.odds.pool.value) };
  const choice = card.type === 'choice' && bestChoice(play.scene, prompt);
  return choice ? { type: 'answer', option: choice.id } : undefined;
}

/** Answers cards until one belongs to someone who chooses for themselves. */
function* settleCards(table: Table): Search<void> {
  for (let prompt; (prompt = waitingPrompt(table.play.scene)) && playsItself(table.play.scene, prompt.who);) {
    const answer = answerFor(table, prompt);
    if (!answer) return;
    table.send(answer);
    yield;
  }
}

/** Whether a target who chooses for themselves has a say now: an ability before the dice, or their block after them. */
function asksTarget(play: Play): boolean {
  const { scene } = play;
  const { phase } = scene;
  if (phase.name === 'choosing' || playsItself(scene, phase.turn.target)) return false;
  return phase.name === 'declared'
    ? abilityUses(scene).some(({ bar, command }) => !bar && command.holder === phase.turn.target)
    : turnOffers(play, phase).some(({ id }) => id === SAVE_BLOCK && !phase.turn.ticks[id]);
}

/** Who else is at the table. */
export interface Company {
  /** Answers what waiting cards it can. */
  settle(): Search<void> | void;
  /** Whether the turn stops here, for a player. */
  stops(): boolean;
}

/** Takes a suggested turn up to its confirmation, and says whether it got there. */
export function* prepareTurn(table: Table, suggestion: Suggestion, company: Company): Search<boolean> {
  const { scene } = table.play;
  const isAt = (name: Phase['name']) => scene.phase.name === name && !waitingPrompt(scene);
  function* settle(): Search<void> {
    rollMore(table);
    yield* company.settle() ?? [];
  }
  function* useAbilities(holder: Ref, during: Phase['name']): Search<void> {
    for (let use; isAt(during) && (use = yield* bestAbility(scene, holder));) {
      table.send(use);
      yield* settle();
    }
  }

  for (const command of suggestion.opening) table.send(command);
  yield* settle();
  if (isAt('declared')) {
    const { target } = currentTurn(table.play);
    if (company.stops()) return false;
    if (target !== null && playsItself(scene, target)) yield* useAbilities(target, 'declared');
    rollOut(table, suggestion);
    yield* settle();
  }
  yield* useAbilities(suggestion.actor, 'rolled');
  if (!isAt('rolled')) return !waitingPrompt(scene);
  for (const order of yield* shop(mindOf(scene, suggestion.actor))) table.send(order);
  return !company.stops();
}

/** A suggested turn, or with none only the waiting cards, as far as the next choice that is a player's. */
export function* playOut(scene: Scene, suggestion: Suggestion | undefined, dice: Dice): Search<Command[]> {
  const play = playOf(copy(scene));
  const sent: Command[] = [];
  const table: Table = {
    play,
    dice,
    send(command) {
      send(play, command);
      sent.push(command);
    },
  };
  const company: Company = {
    settle: () => settleCards(table),
    // To be asked to go on from such a moment is to be told that it has passed.
    stops: () => play.scene.phase.name !== scene.phase.name && asksTarget(play),
  };
  if (suggestion && (yield* prepareTurn(table, suggestion, company))) {
    if (play.scene.phase.name !== 'choosing') table.send({ type: 'confirm' });
    burnLast(table, suggestion);
  }
  yield* settleCards(table);
  return sent;
}

/** Whom the plugin would play next if left to play on, or `'endRound'`. Nothing, if it is for a person to act. */
export function nextUnattended(scene: Scene): string | undefined {
  const { prompts, phase, offers, seats } = scene;
  const play = playOf(scene);
  if (prompts[0]?.kind === 'control') return undefined;
  const ref = prompts[0]?.who ?? (phase.name === 'choosing' ? upNext(play)?.ref : phase.turn.actor);
  // An offer would lapse with the round, so the GM is left to end it.
  if (ref === undefined) return offers.length || !seats.length ? undefined : 'endRound';
  const waits = !prompts[0] && asksTarget(play);
  return playsItself(scene, ref) && !waits ? ref : undefined;
}
