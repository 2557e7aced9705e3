// Plays a suggestion out on a copy. The commands that it sent are then given to the real scene, as one step.
import { rollFaces, type Dice } from '../../../../dice/random';
import type { Ref } from '../../../../engine/ref';
import { cardOf } from '../effects/prompts';
import { barToLeverage } from '../lasting/leverage';
import { takesNoRoll } from '../rows';
import { playOf, seatOf, type Play, type Prompt, type Scene } from '../state';
import { isUnknown } from '../stats';
import type { Command } from '../system';
import { currentRoll } from '../turn/actions';
import { upNext } from '../turn/declare';
import { SAVE_BLOCK, turnOffers } from '../turn/turn-offers';
import { lands } from '../turn/odds';
import { abilityUses, chanceWith } from '../views/abilities';
import { copy, mindOf, playsItself, send, type Search } from './mind';
import { shop } from './shopping';
import { ownAbilities, ownBondSpends } from './spending';
import { bestChoice, type Suggestion } from './suggest';

export interface Table {
  play: Play;
  dice: Dice;
  send: (command: Command) => void;
}

/** The prompt that holds the scene up. Seizing control doesn't. */
export const waitingPrompt = ({ prompts: [prompt] }: Scene): (Prompt & { who: Ref }) | undefined =>
  prompt?.kind === 'control' ? undefined : prompt;

function rollMoreDice({ play: { scene }, dice, send }: Table): void {
  for (let [prompt] = scene.prompts; prompt?.kind === 'moreDice'; [prompt] = scene.prompts)
    send({ type: 'roll', faces: rollFaces(dice, prompt.count) });
}

/** Tries to save a miss with an ability that costs nothing but its use. */
function rescue(table: Table, actor: Ref): void {
  const { play } = table;
  const { scene } = play;
  if (scene.phase.name !== 'rolled' || lands(scene.phase.roll)) return;
  const use = ownAbilities({ actor }, play).find((command) => {
    const { cost, does } = play.book.abilities.need(command.ability).use ?? {};
    return !cost && !does && chanceWith(scene, command);
  });
  if (!use) return;
  table.send(use);
  rollMoreDice(table);
}

/** The first roll only makes the rules compute the pool. The second replaces its dice, and reuses that pool. */
export function rollDeclared(table: Table): void {
  const { play, dice, send } = table;
  send({ type: 'roll', successes: 0 });
  send({ type: 'roll', faces: rollFaces(dice, currentRoll(play).roll.odds.pool.value) });
  rollMoreDice(table);
}

/** Takes a turn as far as its dice, and any reroll. */
export function rollOut(table: Table, { actor, opening, reroll }: Suggestion): void {
  const { play, dice } = table;
  const { scene } = play;
  for (const command of opening) table.send(command);
  if (scene.phase.name !== 'declared' || takesNoRoll(scene.phase.turn.action)) return;
  rollDeclared(table);
  rescue(table, actor);
  if (!reroll?.at.includes(currentRoll(play).roll.hits)) return;
  const spend = ownBondSpends({ actor }, play).find(
    ({ use, with: other }) => use === 'reroll' && other === reroll.with,
  );
  if (spend) table.send({ ...spend, face: dice(6) });
  rollMoreDice(table);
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

/** Whether the target has a say before the turn is confirmed. */
function asksTarget(play: Play): boolean {
  const phase = currentRoll(play);
  const undecided = turnOffers(play, phase).some(({ id }) => id === SAVE_BLOCK && !phase.turn.ticks[id]);
  return undecided && !playsItself(play.scene, phase.turn.target);
}

/** Whether a player could answer the declared turn with an ability. */
function targetMayAnswer(scene: Scene): boolean {
  const target = scene.phase.name === 'declared' ? scene.phase.turn.target : null;
  return (
    target !== null &&
    !playsItself(scene, target) &&
    abilityUses(scene).some(({ bar, command }) => !bar && command.holder === target)
  );
}

/** Takes a suggested turn up to its confirmation. */
export function* prepareTurn(table: Table, suggestion: Suggestion): Search<void> {
  const { scene } = table.play;
  rollOut(table, suggestion);
  if (scene.phase.name !== 'rolled' || waitingPrompt(scene)) return;
  for (const order of yield* shop(mindOf(scene, suggestion.actor))) table.send(order);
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
  if (suggestion) {
    for (const command of suggestion.opening) table.send(command);
    if (scene.phase.name === 'choosing' && targetMayAnswer(play.scene)) return sent;
    yield* prepareTurn(table, { ...suggestion, opening: [] });
    yield* settleCards(table);
    const { name } = play.scene.phase;
    const hadItsMoment = scene.phase.name === 'rolled';
    if (waitingPrompt(play.scene) || (name === 'rolled' && !hadItsMoment && asksTarget(play))) return sent;
    if (name !== 'choosing') table.send({ type: 'confirm' });
    burnLast(table, suggestion);
  }
  yield* settleCards(table);
  return sent;
}

/** What the plugin would do next if left to play on, or nothing if it is for a person to act. */
export function nextUnattended(scene: Scene): Ref | 'endRound' | undefined {
  const { prompts, phase, offers, seats } = scene;
  const play = playOf(scene);
  if (prompts[0]?.kind === 'control') return undefined;
  const ref = prompts[0]?.who ?? (phase.name === 'choosing' ? upNext(play)?.ref : phase.turn.actor);
  // An offer would lapse with the round, so the GM is left to end it.
  if (ref === undefined) return offers.length || !seats.length ? undefined : 'endRound';
  const waits = !prompts[0] && (phase.name === 'rolled' ? asksTarget(play) : targetMayAnswer(scene));
  return playsItself(scene, ref) && !waits ? ref : undefined;
}
