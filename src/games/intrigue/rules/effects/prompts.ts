// What the scene stops for, and how each matter is settled.
import { forGm, phrase, plainText, who, type Part } from '../../../../engine/log';
import { nameOf, type Ref } from '../../../../engine/ref';
import { refuse } from '../../../../engine/system';
import { choicesOf, quoted, quotingChoicesOf, type Card } from './card';
import { rivalOf, takeFallout } from '../lasting/fallout';
import { breakdownCard, falterCard } from './faltering';
import {
  fixedOdds,
  lands,
  needOdds,
  computeOdds,
  computeTestOdds,
  refuseMissing,
  successesOf,
  withOverrides,
} from '../turn/odds';
import { addOffer } from '../turn/offers';
import { gainTrauma } from './procedures';
import { isWorthRerolling, rerollCard } from '../turn/reroll';
import { readRoll, tellRoll, withApproach, type Thrown } from '../turn/rolls';
import {
  logFor,
  raise,
  seatOf,
  type Contender,
  type Offer,
  type Play,
  type Prompt,
  type RolledPool,
  type Side,
} from '../state';
import { checkFalter, faceNow, forceFalter } from './slights';
import { isUnknown } from '../stats';
import { isTagged, useUp } from './statuses';
import { fire, gainStatus, hasAudience, takeTicked } from './steps';
import { MOMENTUM_SHIFTS } from '../tables/actions';
import { mood } from '../tables/steps';

const TRAUMA_FACE = 5;

/** A test that a trigger called for sets off no other trigger. */
function testCard(
  play: Play,
  ref: Ref,
  title: Part[],
  of: 'spirit' | 'composure',
  onMiss: () => void,
  triggered = false,
): Card {
  const resolve = (roll: RolledPool) => {
    if (lands(roll)) return;
    onMiss();
    if (!triggered) fire(play, { on: 'missed', ref, other: null, tags: roll.odds.tags });
  };
  return { type: 'roll', title, odds: computeTestOdds(play, ref, of), resolve };
}

function spiritualTestCard(play: Play, ref: Ref, by: Ref | null, triggered: boolean): Card {
  const entrance = () => {
    const deed = { self: ref, target: by, answers: {}, approach: 'invoke', triggered };
    gainStatus(
      play,
      seatOf(play, ref),
      play.book.statuses.need('entranced'),
      { source: by, about: by },
      deed,
    );
  };
  return testCard(play, ref, phrase`${who(ref)} faces a spiritual test`, 'spirit', entrance, triggered);
}

/** Slights rose for someone whose Face isn't known. The note may have been given one by hand since. */
function unknownFaceCard(play: Play, ref: Ref): Card {
  const face = faceNow(play, ref);
  const title = phrase`Check the Slights of ${who(ref)} against their Face`;
  if (isUnknown(face)) return { type: 'stat', title, missing: { ref, stat: face.stat } };
  const check = {
    id: 'check',
    name: 'Check now',
    text: 'Their note now gives a Face.',
    choose: () => checkFalter(play, ref),
  };
  return { type: 'choice', title, choices: [check], offers: [] };
}

function traumaCheckCard(play: Play, ref: Ref): Card {
  const resolve = ({ hits }: RolledPool) =>
    hits ? raise(play, { kind: 'trauma', who: ref }) : play.log.detail`It leaves no scar.`;
  return {
    type: 'roll',
    title: phrase`${who(ref)} makes a Trauma check`,
    odds: fixedOdds('Trauma check', 1),
    hitsOn: TRAUMA_FACE,
    resolve,
  };
}

/** Whoever nets the fewest successes chooses a Fallout, with whoever netted the most. */
function settleContest(play: Play, contenders: Contender[]): void {
  const ranked = [...contenders].sort((a, b) => (b.net ?? 0) - (a.net ?? 0));
  const losers = contenders.filter(({ net }) => net === ranked.at(-1)?.net);
  for (const loser of losers) {
    const rival = ranked.find((other) => other !== loser);
    if (rival)
      raise(play, {
        kind: 'fallout',
        who: loser.who,
        with: rival.who,
        tied: losers.length === contenders.length,
      });
  }
}

function falloutRollCard(play: Play, ref: Ref, contenders: Contender[]): Card {
  const index = contenders.findIndex((contender) => contender.who === ref);
  const [own, rival] = [contenders[index], rivalOf(contenders, ref)];
  if (!own || !rival) return refuse('Fallout takes two people.');
  /** The contest goes on at once, ahead of any other matter. */
  const goOn = (next: Ref, change: Partial<Contender>) => {
    const changed = contenders.map((contender) => ({ ...contender, ...(contender === own && change) }));
    play.scene.prompts.unshift({ kind: 'falloutRoll', who: next, contenders: changed, ticks: {} });
  };
  if (own.approach === null) {
    const choices = choicesOf(play.book.approachesTo('engage'), ({ id }) => goOn(ref, { approach: id }));
    return { type: 'choice', title: phrase`Fallout: ${who(ref)} chooses an approach`, choices, offers: [] };
  }
  const resolve = (roll: RolledPool) => {
    const net = successesOf(roll) - (roll.odds.dc?.value ?? 0);
    const next = contenders[index + 1];
    if (next) goOn(next.who, { net });
    else settleContest(play, [...contenders.slice(0, -1), { ...own, net }]);
  };
  const title = phrase`Fallout: ${who(ref)} meets ${who(rival.who)}${withApproach(play, ref, own.approach)}`;
  return {
    type: 'roll',
    title,
    odds: computeOdds(play, { actor: ref, action: 'engage', approach: own.approach, target: rival.who }),
    resolve,
  };
}

function falloutCard(play: Play, ref: Ref, other: Ref, tied: boolean): Card {
  const rows = play.book.fallout.rows.filter((row) => !tied || isTagged(row, 'minor'));
  const choices = quotingChoicesOf(rows, (row, words) => takeFallout(play, ref, other, row.id, { words }));
  if (tied) {
    const choose = (words: string) =>
      play.log.say`${who(ref)} lets the tension with ${who(other)} linger.${quoted(words)}`;
    choices.push({
      id: 'linger',
      name: 'Let it linger',
      text: 'Nothing now. It comes to a head later.',
      quotes: true,
      choose,
    });
  }
  return {
    type: 'choice',
    title: phrase`${who(ref)} chooses a Fallout with ${who(other)}`,
    choices,
    offers: [],
  };
}

function controlCard(play: Play, side: Side): Card {
  const { scene, log } = play;
  const leader = scene.seats.find((seat) => seat.side === side);
  const offers: Offer[] = [];
  if (leader && hasAudience(play))
    addOffer(play, offers, 'The audience leans their way', leader.ref, null, [mood(1)]);
  const choices = quotingChoicesOf(
    MOMENTUM_SHIFTS,
    (shift, words) => log.say`The scene shifts. ${words || shift.text}`,
  );
  return { type: 'choice', title: [`${scene.sideNames[side ? 1 : 0]}: narrative control`], choices, offers };
}

function matterCard(play: Play, prompt: Exclude<Prompt, { kind: 'control' }>): Card {
  const { who: ref } = prompt;
  switch (prompt.kind) {
    case 'falter':
      return falterCard(play, seatOf(play, ref), prompt.by);
    case 'breakdown':
      return breakdownCard(play, seatOf(play, ref));
    case 'spiritualTest':
      return spiritualTestCard(play, ref, prompt.by, prompt.triggered);
    case 'betrayal':
      return testCard(
        play,
        ref,
        phrase`${who(ref)} must keep composure after the betrayal`,
        'composure',
        () => forceFalter(play, seatOf(play, ref), prompt.by),
      );
    case 'traumaCheck':
      return traumaCheckCard(play, ref);
    case 'trauma': {
      const choices = choicesOf(play.book.traumas.rows, (row) => gainTrauma(play, ref, row.id));
      return { type: 'choice', title: phrase`${who(ref)} gains a trauma`, choices, offers: [] };
    }
    case 'falloutRoll':
      return falloutRollCard(play, ref, prompt.contenders);
    case 'fallout':
      return falloutCard(play, ref, prompt.with, prompt.tied);
    case 'unknownFace':
      return unknownFaceCard(play, ref);
  }
}

export function cardOf(play: Play, prompt: Prompt): Card {
  if (prompt.kind === 'control') return controlCard(play, prompt.side);
  const card = matterCard(play, prompt);
  if (card.type !== 'roll') return card;
  if (prompt.rolled) return rerollCard(play, prompt, prompt.rolled, card.resolve);
  return isUnknown(card.odds) ? card : { ...card, odds: withOverrides(card.odds, prompt.overrides) };
}

const currentPrompt = ({ scene }: Play): Prompt =>
  scene.prompts[0] ?? refuse('Nothing is waiting for an answer.');

/** Seizing control only invites the GM, so playing on dismisses it. Any other prompt has to be settled. */
export function checkNoPrompt(play: Play): void {
  const { prompts } = play.scene;
  while (prompts[0]?.kind === 'control') prompts.shift();
  if (!prompts[0]) return;
  const card = cardOf(play, prompts[0]);
  if (card.type === 'stat') refuseMissing(card.missing);
  refuse(`First settle this: ${plainText(card.title, nameOf)}.`);
}

export function answer(play: Play, option: string, words = ''): void {
  const prompt = currentPrompt(play);
  const card = cardOf(play, prompt);
  if (card.type !== 'choice') refuse('This needs a number, not a choice.');
  const choice = card.choices.find(({ id }) => id === option);
  if (!choice)
    refuse(`There is no choice "${option}". Choose from: ${card.choices.map(({ id }) => id).join(', ')}.`);
  play.scene.prompts.shift();
  choice.choose(words);
  if (words && !choice.quotes && prompt.kind !== 'control') logFor(play, prompt.who).detail`“${words}”`;
  if (!choice.avoids) takeTicked(play, card.offers, prompt.ticks);
}

export function rollForPrompt(play: Play, thrown: Thrown): void {
  const prompt = currentPrompt(play);
  const card = cardOf(play, prompt);
  if (card.type !== 'roll' || prompt.kind === 'control')
    refuse(`First settle this: ${plainText(card.title, nameOf)}.`);
  const roll = readRoll(play, prompt.who, needOdds(card.odds), thrown, card.hitsOn);
  play.scene.prompts.shift();
  play.log.say`${card.title}.`;
  tellRoll(play, roll, card.hitsOn);
  const pauses = isWorthRerolling(play, prompt, roll);
  for (const use of roll.odds.uses) useUp(play, use);
  if (pauses) play.scene.prompts.unshift({ ...prompt, rolled: roll });
  else card.resolve(roll);
}

/** The GM waves a prompt away, and nothing comes of it. */
export function dismiss(play: Play): void {
  const prompt = currentPrompt(play);
  if (prompt.kind !== 'control') forGm(play.log).say`The GM sets this aside: ${cardOf(play, prompt).title}.`;
  play.scene.prompts.shift();
}

/** Makes the Falter checks that were waiting for a Face. */
export function recheckFaces(play: Play): void {
  const { scene } = play;
  const waiting = scene.prompts.flatMap((prompt) => (prompt.kind === 'unknownFace' ? prompt.who : []));
  if (!waiting.length) return;
  scene.prompts = scene.prompts.filter(({ kind }) => kind !== 'unknownFace');
  for (const ref of waiting) checkFalter(play, ref);
}
