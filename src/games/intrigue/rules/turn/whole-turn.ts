// One whole turn from a script, played through the same commands as the pane sends.
import { rollFaces, type Dice } from '../../../../dice/random';
import { statName } from '../../../../dice/stat-name';
import type { Log } from '../../../../engine/log';
import { nameOf, pathOrText, type Ref } from '../../../../engine/ref';
import { refuse } from '../../../../engine/system';
import { currentRoll, currentTurn } from './actions';
import type { Payment } from './hesitation';
import { needOdds, computeOdds, refuseMissing } from './odds';
import { cardOf } from '../effects/prompts';
import { barToPaying, menuOf, needEffect } from './purchases';
import { questionsOf } from './purchase-questions';
import { takesNoRoll, type Action, type Row } from '../rows';
import { lookup } from '../rulebook';
import { playOf, seatOf, sheetOf, type Answers, type Play, type Prompt, type Scene } from '../state';
import type { Question } from '../effects/verb';
import { hesitationOf, statusesOf, withTrait } from '../effects/statuses';
import { slightsIn } from '../effects/verbs';
import { abilityUses } from '../views/abilities';
import type { Choices, WholeTurn } from './script-fields';
import { system, openOffers, type Command } from '../system';
import { ACTIONS } from '../tables/actions';
import { tokensOf } from '../lasting/ties';

type Asked = Exclude<keyof Choices, 'abilities' | 'accept' | 'decline' | 'rolls' | 'anyway'>;

interface Script {
  play: Play;
  choices: Choices;
  /** How often each question has been asked. */
  asked: Partial<Record<Asked, number>>;
  /** The offers that came up, to tell a misspelt one from one that was taken. */
  seen: Set<string>;
  /** The faces and the abilities that are still to be used. */
  rolls: number[][];
  abilities: string[];
  send: (command: Command) => void;
  /** For a card that `choices` doesn't answer, if its character decides for themselves. */
  ownAnswer?: (prompt: Prompt) => Command | undefined;
}

const listOf = <Item>(value: Item | Item[] | undefined): Item[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

/** The next answer to a question. The last one stands for any further asking. */
function next({ choices, asked }: Script, key: Asked): string | undefined {
  const answers = listOf(choices[key]);
  asked[key] = (asked[key] ?? 0) + 1;
  return answers[asked[key] - 1] ?? answers.at(-1);
}

function findPerson(refs: Ref[], name: string): Ref | undefined {
  if (refs.includes(name)) return name;
  const wanted = statName(String(name));
  const found = refs.filter((ref) =>
    [nameOf(ref), pathOrText(ref)].some((known) => statName(known) === wanted),
  );
  return found.length === 1 ? found[0] : undefined;
}

const person = (what: string, refs: Ref[], name: string): Ref =>
  findPerson(refs, name) ??
  refuse(`"${name}" can't be the ${what}. Choose from: ${refs.map(pathOrText).join(', ')}.`);

const ask = (key: Asked, options: string[]): never =>
  refuse(`This turn needs choices.${key}. Choose from: ${options.join(', ')}.`);

function answerTo(script: Script, { ask: key, options }: Question): string | undefined {
  const given = next(script, key) ?? (key === 'other' ? next(script, 'ally') : undefined);
  if (given === undefined) {
    const needed = options.length > 1 && key !== 'attacker' && key !== 'recipient';
    return needed ? ask(key, options.map(pathOrText)) : undefined;
  }
  if (!options.length) return undefined;
  if (key !== 'condition') return person(key, options, given);
  const { statuses } = script.play.book;
  return lookup(
    'condition',
    options.map((id) => statuses.need(id)),
  ).need(given).id;
}

function buy(script: Script, id: string): void {
  const { play, choices } = script;
  const phase = currentRoll(play);
  const effect = needEffect(play, phase.turn, id);
  const answers: Answers = { words: choices.words };
  if (!barToPaying(play, phase, effect, phase.purchases)) {
    for (const question of questionsOf(play, phase.turn, effect, phase.purchases))
      answers[question.ask] = answerTo(script, question);
  }
  script.send({ type: 'buy', effect: effect.id, answers, anyway: choices.anyway });
}

/** Left to itself, a Recover spends its successes on Slights. */
function shedSlights({ play, send }: Script): void {
  const { turn } = currentRoll(play);
  const relief = menuOf(play, turn).find(
    ({ repeatable, does }) => repeatable && does[0] && slightsIn(does[0]) !== undefined,
  );
  for (let left = sheetOf(play, turn.actor).slights; relief && left > 0; left--) {
    const phase = currentRoll(play);
    if (barToPaying(play, phase, relief, phase.purchases)) return;
    send({ type: 'buy', effect: relief.id });
  }
}

const OFFER_NAMES: Record<string, string> = {
  trauma: 'trauma_check',
  audience: 'mood',
  token: 'leverage',
  shift: 'strain',
};

const offerIds = (names?: string[]) =>
  listOf(names).map((name) => OFFER_NAMES[statName(String(name))] ?? statName(String(name)));

export function tickOffers({ play, choices, seen, send }: Script): void {
  for (const { id } of openOffers(play).offers) {
    seen.add(id);
    if (offerIds(choices.accept).includes(id))
      send({ type: 'tick', offer: id, on: true, words: choices.words });
    else if (offerIds(choices.decline).includes(id)) send({ type: 'tick', offer: id, on: false });
  }
}

const CHOICE_OF: Partial<Record<Prompt['kind'], Asked>> = {
  falter: 'reaction',
  breakdown: 'breakdown',
  trauma: 'trauma',
  fallout: 'fallout',
  falloutRoll: 'approaches',
};

export function settlePrompts(script: Script, dice: Dice): void {
  const { play, choices, rolls, send } = script;
  for (let [prompt] = play.scene.prompts; prompt; [prompt] = play.scene.prompts) {
    const card = cardOf(play, prompt);
    const key = CHOICE_OF[prompt.kind];
    if (card.type === 'stat') refuseMissing(card.missing);
    else if (card.type === 'roll')
      send({ type: 'roll', faces: rolls.shift() ?? rollFaces(dice, needOdds(card.odds).pool.value) });
    else if (prompt.rolled) send({ type: 'answer', option: 'keep' });
    else if (!key)
      send(prompt.kind === 'unknownFace' ? { type: 'answer', option: 'check' } : { type: 'dismiss' });
    else {
      const options: Row[] = card.choices;
      const own = choices[key] === undefined ? script.ownAnswer?.(prompt) : undefined;
      const option = lookup(key, options).need(
        (own?.type === 'answer' ? own.option : next(script, key)) ??
          ask(
            key,
            options.map(({ id }) => id),
          ),
      ).id;
      tickOffers(script);
      send({ type: 'answer', option });
    }
  }
}

/** Uses the named abilities whose moment this is. */
function useAbilities(script: Script, dice: Dice): void {
  const { play, send } = script;
  script.abilities = script.abilities.filter((name) => {
    const { id } = play.book.abilities.need(name);
    const due = abilityUses(play.scene).find(({ command }) => command.ability === id);
    if (!due) return true;
    send(due.command);
    settlePrompts(script, dice);
    return false;
  });
}

function paymentOf(script: Script, actor: Ref): Payment | undefined {
  const name = next(script, 'pay');
  if (name === undefined) return undefined;
  if (statName(name) === 'waive') return 'waive';
  const sheet = sheetOf(script.play, actor);
  const bonds = Object.values(sheet.bonds).flatMap((bond) => (bond.rating ? bond.with : []));
  const tokens = tokensOf(sheet);
  const bond = findPerson(bonds, name);
  const token = tokens.find(({ secret }) => statName(secret) === statName(name));
  if (bond) return { bond };
  return token
    ? { over: token.over, secret: token.secret }
    : ask('pay', [...bonds.map(pathOrText), ...tokens.map(({ secret }) => secret), 'waive']);
}

function strainOf(script: Script, actor: Ref): 'slight' | 'success' {
  const strain = statName(
    next(script, 'strain') ?? (withTrait(script.play, actor, 'freeShift') ? 'success' : ''),
  );
  return strain === 'slight' || strain === 'success' ? strain : ask('strain', ['slight', 'success']);
}

function act(script: Script, turn: WholeTurn, actor: Ref, action: Action, dice: Dice): void {
  const { play, choices, send } = script;
  const hesitation = hesitationOf(seatOf(play, actor), statusesOf(play, actor));
  if (hesitation) {
    const reason = `${nameOf(actor)} is ${hesitation.row.name}. Name a Bond or a token in choices.pay, or use the action "pass".`;
    send({ type: 'payOff', actor, payment: paymentOf(script, actor) ?? refuse(reason) });
  }
  const refs = play.scene.seats.map(({ ref }) => ref);
  const target = turn.target === undefined ? undefined : person('target', refs, turn.target);
  const shifts = action === 'shift' ? !seatOf(play, actor).sidelined : action === 'engage' && choices.strain;
  const strain = shifts ? strainOf(script, actor) : undefined;
  send({
    type: 'declare',
    actor,
    action,
    approach: turn.approach,
    target,
    strain,
    intent: choices.intent,
    anyway: choices.anyway,
    overruled: choices.anyway,
    optIn: true,
  });

  useAbilities(script, dice);
  if (takesNoRoll(action)) {
    if (turn.faces?.length || turn.buy?.length)
      refuse(`${ACTIONS[action].name} has no roll, and buys nothing.`);
  } else {
    send({
      type: 'roll',
      faces: turn.faces ?? rollFaces(dice, needOdds(computeOdds(play, currentTurn(play))).pool.value),
    });
    settlePrompts(script, dice);
    useAbilities(script, dice);
    if (action === 'recover' && !turn.buy) shedSlights(script);
    for (const id of listOf(turn.buy)) buy(script, id);
    tickOffers(script);
  }
  send({ type: 'confirm' });
}

export const actorIn = ({ seats }: Scene, name: string): Ref =>
  person(
    'actor',
    seats.map(({ ref }) => ref),
    name,
  );

/** Throws a `RuleError` for anything wrong or missing, and the caller then discards the state. */
export function playTurn(scene: Scene, turn: WholeTurn, log: Log, dice: Dice): void {
  const actor = actorIn(scene, turn.actor);
  const actions = Object.entries(ACTIONS).map(([id, { name }]) => ({ id: id as Action, name }));
  const action = lookup('action', [...actions, { id: 'pass' as const, name: 'Skip' }]).need(turn.action).id;
  if (scene.phase.name !== 'choosing')
    refuse(`${nameOf(scene.phase.turn.actor)} is in the middle of a turn.`);

  if (turn.faces !== undefined && !Array.isArray(turn.faces))
    refuse('Give faces as a list, such as [6, 5, 1].');

  runScript(scene, turn.choices ?? {}, log, dice, (script) =>
    action === 'pass' ? script.send({ type: 'pass', actor }) : act(script, turn, actor, action, dice),
  );
}

/** Plays a turn, then settles the cards and offers that follow from it. */
export function runScript(
  scene: Scene,
  choices: Choices,
  log: Log,
  dice: Dice,
  turn: (script: Script) => void,
): void {
  const send = (command: Command) => system.apply(scene, command, log);
  const script: Script = {
    play: playOf(scene, log),
    choices,
    send,
    asked: {},
    seen: new Set(),
    rolls: [...(choices.rolls ?? [])],
    abilities: listOf(choices.abilities),
  };
  turn(script);
  settlePrompts(script, dice);
  for (const { id } of [...scene.offers]) {
    script.seen.add(id);
    // Taking one offer may have ended another.
    if (!scene.offers.some((offer) => offer.id === id)) continue;
    send({
      type: 'settleOffer',
      offer: id,
      accept: offerIds(choices.accept).includes(id),
      words: choices.words,
    });
  }
  settlePrompts(script, dice);

  if (script.abilities.length) refuse(`This turn had no moment for ${script.abilities.join(' or ')}.`);
  const unoffered = offerIds(choices.accept).find((id) => !script.seen.has(id));
  if (unoffered)
    refuse(`This turn didn't offer "${unoffered}". It offered: ${[...script.seen].join(', ') || 'nothing'}.`);
}
