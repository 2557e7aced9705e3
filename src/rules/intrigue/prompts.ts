// What the scene stops for. Each matter is a card: a roll to make, or a choice with offers to tick.
import { forGm, phrase, plainText, who, type Part } from '../log';
import { entryKey } from '../properties';
import { nameOf, type Ref } from '../ref';
import { refuse } from '../system';
import { total } from '../total';
import { takeFallout } from './fallout';
import { lands, needOdds, reckon, reckonTest, refuseMissing, successesOf, type Missing } from './odds';
import { takeTicked } from './offers';
import { readRoll, tellRoll, type Thrown } from './rolls';
import type { Option, Row } from './rows';
import type { StatusRow } from './rulebook';
import {
  findSeat,
  isPlayer,
  logFor,
  raise,
  seatOf,
  sheetOf,
  type Contender,
  type Odds,
  type Offer,
  type Play,
  type Prompt,
  type Roll,
  type Seat,
  type Side,
} from './scene';
import { checkFalter, faceNow, forceFalter } from './slights';
import { HARDSHIP, spendBond } from './spends';
import { isUnknown } from './stats';
import { isTagged, useUp, withTrait } from './statuses';
import {
  addOffer,
  fire,
  gainStatus,
  gainTrauma,
  hasAudience,
  offersOn,
  placeStatus,
  takeSteps,
} from './steps';
import { FALTER_REACTIONS, MOMENTUM_SHIFTS } from './tables/actions';
import { bond, mood, run } from './tables/steps';
import { barToBond, freshThisSession, loversOf, spendableBond, useThisSession } from './ties';

export interface Choice extends Row {
  /** The ticked offers follow it, unless it avoids the whole matter. */
  avoids?: true;
  choose(words: string): void;
}

export type Card = { title: Part[] } & (
  | { type: 'roll'; odds: Odds | Missing; hitsOn?: number; resolve(roll: Roll): void }
  | { type: 'choice'; choices: Choice[]; offers: Offer[] }
  | { type: 'stat'; missing: Missing }
);

const TRAUMA_FACE = 5;

const choicesOf = <From extends Row>(rows: From[], choose: (row: From, words: string) => void): Choice[] =>
  rows.map((row) => ({ id: row.id, name: row.name, text: row.text, choose: (words) => choose(row, words) }));

const quoted = (words: string) => words && ` “${words}”`;

function falter(play: Play, seat: Seat, by: Ref | null, reaction: Option, words: string): void {
  const { ref } = seat;
  const { phase } = play.scene;
  seat.sidelined = { by, returning: false };
  seat.falters++;
  if (phase.name === 'declared' && (phase.turn.actor === ref || phase.turn.target === ref))
    play.scene.phase = { name: 'choosing' };
  play.log.say`${who(ref)} Falters: ${reaction.name}.${quoted(words)}`;
  takeSteps(play, reaction.does, { self: ref, target: by, answers: {} });
  fire(play, { on: 'faltered', ref, other: by, tags: [reaction.id] }, { offered: true });
}

/** A Bond with the aggressor resists once a scene. A lover who is present can pay instead. Slights stay. */
function waysToResist(play: Play, seat: Seat, by: Ref | null): Choice[] {
  const { ref } = seat;
  const ways: Choice[] = [];
  if (by !== null && !seat.used.includes('resist') && spendableBond(play, ref, by)) {
    const choose = () => {
      seat.used.push('resist');
      logFor(play, ref).say`${who(ref)} spends a Bond with ${who(by)}, and doesn't Falter.`;
      spendBond(play, ref, by, 1);
    };
    ways.push({
      id: 'resist',
      name: 'Resist',
      text: `Spend a Bond with ${nameOf(by)}. Once a scene.`,
      avoids: true,
      choose,
    });
  }
  for (const lover of loversOf(sheetOf(play, ref))) {
    if (!findSeat(play, lover) || !spendableBond(play, lover, ref)) continue;
    const choose = () => {
      logFor(play, lover).say`${who(lover)} spends a Bond to keep ${who(ref)} from Faltering.`;
      spendBond(play, lover, ref, 1);
    };
    ways.push({
      id: entryKey('resist', lover),
      name: `${nameOf(lover)} resists`,
      text: 'Their lover spends a Bond.',
      avoids: true,
      choose,
    });
  }
  return ways;
}

function falterCard(play: Play, seat: Seat, by: Ref | null): Card {
  const { ref } = seat;
  const offers: Offer[] = [];
  if (by !== null && !barToBond(play, ref, by))
    addOffer(play, offers, '{self} gains a Bond with {target}', ref, by, [bond(1)]);
  if (hasAudience(play)) addOffer(play, offers, 'The audience turns from {self}', ref, by, [mood(-1)]);
  if (seat.falters)
    addOffer(play, offers, 'A Trauma check for Faltering again', ref, by, [run('trauma_check')]);
  if (isPlayer(play, ref) && isPlayer(play, by)) {
    addOffer(play, offers, 'Emotional Fallout between {self} and {target}', ref, by, [run('fallout')]);
  }
  offersOn(play, { on: 'faltered', ref, other: by, tags: [] }, offers);
  const reactions = choicesOf(FALTER_REACTIONS, (reaction, words) => falter(play, seat, by, reaction, words));
  return {
    type: 'choice',
    title: phrase`${who(ref)} Falters`,
    choices: [...reactions, ...waysToResist(play, seat, by)],
    offers,
  };
}

function breakDown(play: Play, seat: Seat, row: StatusRow, words: string): void {
  play.log.say`${who(seat.ref)} suffers a Breakdown.${quoted(words)}`;
  placeStatus(play, seat, row, { source: null, about: null });
  for (const lover of loversOf(sheetOf(play, seat.ref))) {
    const other = findSeat(play, lover);
    if (other && withTrait(play, seat.ref, 'sharesBreakdowns', lover))
      placeStatus(play, other, row, { source: null, about: null });
  }
}

function breakdownCard(play: Play, seat: Seat): Card {
  const { ref } = seat;
  const { rows } = play.book.breakdowns;
  const sheet = sheetOf(play, ref);
  const choices = choicesOf(rows, (row, words) => breakDown(play, seat, row, words));
  for (const lover of freshThisSession(sheet, HARDSHIP) ? loversOf(sheet) : []) {
    const other = findSeat(play, lover);
    if (!other) continue;
    const pass = (row: StatusRow, words: string) => {
      useThisSession(play, ref, HARDSHIP);
      play.log.say`${who(ref)} suffers a Breakdown, and ${who(lover)} bears it.${quoted(words)}`;
      placeStatus(play, other, row, { source: ref, about: null });
    };
    for (const choice of choicesOf(rows, pass)) {
      choices.push({
        ...choice,
        id: entryKey(choice.id, lover),
        name: `${choice.name}, passed to ${nameOf(lover)}`,
      });
    }
  }
  const offers: Offer[] = [];
  addOffer(play, offers, 'A Trauma check, if the stakes are extreme', ref, null, [run('trauma_check')]);
  for (const witness of play.scene.seats) {
    if (witness !== seat)
      addOffer(play, offers, '{self} saw it, and gains Leverage over {target}', witness.ref, ref, [
        { do: 'leverage' },
      ]);
  }
  return { type: 'choice', title: phrase`${who(ref)} suffers a Breakdown`, choices, offers };
}

function testCard(play: Play, ref: Ref, title: Part[], of: 'spirit' | 'composure', onMiss: () => void): Card {
  const resolve = (roll: Roll) => {
    if (lands(roll)) return;
    onMiss();
    fire(play, { on: 'missed', ref, other: null, tags: roll.odds.tags });
  };
  return { type: 'roll', title, odds: reckonTest(play, ref, of), resolve };
}

function traumaCheckCard(play: Play, ref: Ref): Card {
  const odds = {
    pool: total([{ label: 'Trauma check', value: 1 }]),
    dc: null,
    bonus: [],
    tags: [],
    uses: [],
    toggles: [],
  };
  const resolve = ({ hits }: Roll) =>
    hits ? raise(play, { kind: 'trauma', who: ref }) : play.log.detail`It leaves no scar.`;
  return {
    type: 'roll',
    title: phrase`${who(ref)} makes a Trauma check`,
    odds,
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
  const [own, rival] = [contenders[index], contenders[(index + 1) % contenders.length]];
  if (!own || !rival) return refuse('Fallout takes two people.');
  const resolve = (roll: Roll) => {
    const net = successesOf(roll) - (roll.odds.dc?.value ?? 0);
    const rolled = contenders.map((contender) => ({
      ...contender,
      net: contender === own ? net : contender.net,
    }));
    const next = rolled[index + 1];
    if (next) raise(play, { kind: 'falloutRoll', who: next.who, contenders: rolled });
    else settleContest(play, rolled);
  };
  const title = phrase`Fallout: ${who(ref)} meets ${who(rival.who)} with ${play.book.approaches.need(own.approach).name}`;
  return {
    type: 'roll',
    title,
    odds: reckon(play, { actor: ref, action: 'engage', approach: own.approach, target: rival.who }),
    resolve,
  };
}

function falloutCard(play: Play, ref: Ref, other: Ref, tied: boolean): Card {
  const rows = play.book.fallout.rows.filter((row) => !tied || isTagged(row, 'minor'));
  const choices = choicesOf(rows, (row, words) => takeFallout(play, ref, other, row.id, { words }));
  if (tied) {
    const choose = (words: string) =>
      play.log.say`${who(ref)} lets the tension with ${who(other)} linger.${quoted(words)}`;
    choices.push({
      id: 'linger',
      name: 'Let it linger',
      text: 'Nothing now. It comes to a head later.',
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
  const choices = choicesOf(
    MOMENTUM_SHIFTS,
    (shift, words) => log.say`The scene shifts. ${words || shift.text}`,
  );
  return { type: 'choice', title: [`${scene.sideNames[side ? 1 : 0]}: narrative control`], choices, offers };
}

export function cardOf(play: Play, prompt: Prompt): Card {
  if (prompt.kind === 'control') return controlCard(play, prompt.side);
  const { who: ref } = prompt;
  switch (prompt.kind) {
    case 'falter':
      return falterCard(play, seatOf(play, ref), prompt.by);
    case 'breakdown':
      return breakdownCard(play, seatOf(play, ref));
    case 'spiritualTest':
      return testCard(play, ref, phrase`${who(ref)} faces a spiritual test`, 'spirit', () => {
        const deed = { self: ref, target: prompt.by, answers: {}, approach: 'invoke' };
        gainStatus(
          play,
          seatOf(play, ref),
          play.book.statuses.need('entranced'),
          { source: prompt.by, about: prompt.by },
          deed,
        );
      });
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
    case 'unknownFace': {
      const face = faceNow(play, ref);
      const missing = { ref, stat: isUnknown(face) ? face.stat : 'face' };
      return { type: 'stat', title: phrase`The Face of ${who(ref)} isn't known`, missing };
    }
  }
}

export const currentPrompt = ({ scene }: Play): Prompt =>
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
  for (const use of roll.odds.uses) useUp(play, use);
  card.resolve(roll);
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
