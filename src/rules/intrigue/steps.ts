// Carries out what a table row does, and sets off the triggers of statuses.
import { forGm, who } from '../log';
import { nameOf, type Ref } from '../ref';
import { refuse } from '../system';
import { clamp } from '../total';
import type { Moment, Procedure, Step, Trigger } from './rows';
import type { StatusRow } from './rulebook';
import {
  alliesOf,
  findSeat,
  inScene,
  logFor,
  NEUTRAL,
  raise,
  sheetOf,
  type Answers,
  type Offer,
  type Play,
  type Seat,
  type Side,
  type World,
} from './scene';
import { changeSlights, checkFalter, forceFalter, inflictSlights } from './slights';
import {
  applies,
  blockOf,
  hold,
  isTagged,
  release,
  statusesOf,
  tookEffect,
  type Active,
  type Origin,
} from './statuses';
import { bondOf, changeBond, gainToken, loveOf, strainBond, swear } from './ties';

export const MAX_MOOD = 3;

/** Who is doing something to whom, and what they answered. */
export interface Deed {
  self: Ref;
  target: Ref | null;
  answers: Answers;
  approach?: string | null;
  /** Done by a trigger, so it sets off no other. */
  triggered?: boolean;
}

export const moodInWords = (mood: number): string =>
  mood ? `${mood > 0 ? 'Sympathetic' : 'Hostile'} ${Math.abs(mood)}` : 'Neutral';

export const hasAudience = ({ scene, book }: World): boolean => book.settings.audience && scene?.mood != null;

export function swayAudience({ scene, book, log }: Play, side: Side, amount: number): void {
  if (!book.settings.audience || side === NEUTRAL) return;
  scene.mood = clamp((scene.mood ?? 0) + (side ? -amount : amount), -MAX_MOOD, MAX_MOOD);
  log.detail`The audience is now ${moodInWords(scene.mood)}.`;
}

export function gainTrauma(world: World, ref: Ref, name: string): void {
  const row = world.book.traumas.need(name);
  const traumas = sheetOf(world, ref).social_traumas;
  if (traumas.some((held) => world.book.traumas.get(held) === row)) return;
  traumas.push(row.name);
  logFor(world, ref).detail`${who(ref)} gains the trauma ${row.name}. ${row.text}`;
}

/** Each side of a Fallout rolls the approach that they last used, unless the GM names another. */
export function startFallout(play: Play, between: Ref[], approaches: (string | undefined)[] = []): void {
  const contenders = between.map((ref, i) => {
    const id = approaches[i] ?? findSeat(play, ref)?.focus.approach ?? 'persuade';
    const approach = play.book.approaches.need(id);
    if (approach.action !== 'engage')
      refuse(`Fallout is rolled as an Engage, and ${approach.name} isn't one.`);
    return { who: ref, approach: approach.id, net: null };
  });
  if (between[0]) raise(play, { kind: 'falloutRoll', who: between[0], contenders });
}

/** `ref` is who it happens to, and `other` the other party. */
type Run = (world: World, ref: Ref, other: Ref | null, deed: Deed) => void;

const seated =
  (run: (play: Play, seat: Seat, other: Ref | null) => void): Run =>
  (world, ref, other) => {
    const seat = findSeat(world, ref);
    if (seat && inScene(world)) run(world, seat, other);
  };

const paired =
  (run: (world: World, ref: Ref, other: Ref, answers: Answers) => void): Run =>
  (world, ref, other, { answers }) => {
    if (other !== null) run(world, ref, other, answers);
  };

const PROCEDURES: Record<Procedure, Run> = {
  falter: seated((play, seat, by) => forceFalter(play, seat, by)),
  spiritual_test: seated((play, { ref }, by) => raise(play, { kind: 'spiritualTest', who: ref, by })),
  trauma_check: seated((play, { ref }) => {
    if (play.book.settings.trauma) raise(play, { kind: 'traumaCheck', who: ref });
  }),
  trauma(world, ref, _, { answers }) {
    if (!world.book.settings.trauma) return;
    if (answers.trauma) gainTrauma(world, ref, answers.trauma);
    else if (inScene(world) && world.cast[ref]) raise(world, { kind: 'trauma', who: ref });
    else refuse(`Choose the trauma that ${nameOf(ref)} gains.`);
  },
  fallout: seated((play, { ref }, other) => {
    if (other !== null && findSeat(play, other)) startFallout(play, [ref, other]);
  }),
  vow: paired((world, ref, other, { words }) => swear(world, ref, other, words)),
  shared_vow: paired((world, ref, other, { words }) => swear(world, ref, other, words, true)),
  lose_bond: paired((world, ref, other) => {
    if (bondOf(world, ref, other)) changeBond(world, ref, other, -1);
    else changeSlights(world, ref, 1, other);
  }),
  regain_bond: paired((world, ref, other) => {
    const love = loveOf(world, ref, other);
    if (!love?.bonds_spent) refuse(`${nameOf(ref)} has no spent Bond with ${nameOf(other)} to regain.`);
    love.bonds_spent--;
    changeBond(world, ref, other, 1);
  }),
  strain_bond: paired((world, ref, other) => {
    if (bondOf(world, ref, other)) strainBond(world, ref, other, true);
  }),
  offer_strain: seated((play, { ref }) => {
    for (const { ref: holder } of play.scene.seats) {
      if (!bondOf(play, holder, ref)) continue;
      const does: Step[] = [{ do: 'run', procedure: 'strain_bond' }];
      addOffer(play, play.scene.offers, 'Strain the Bond of {self} with {target}', holder, ref, does);
    }
  }),
};

/** Applies a status by the rules: a block can stop it, and gaining it may set something off. */
export function gainStatus(play: Play, seat: Seat, row: StatusRow, origin: Origin, deed?: Deed): void {
  const block = blockOf(play, seat.ref, row, deed?.approach ?? null);
  if (block) {
    logFor(play, seat.ref).detail`${block.row.name} keeps ${who(seat.ref)} from being ${row.name}.`;
    tookEffect(play, seat.ref, block);
  } else placeStatus(play, seat, row, origin, deed?.triggered);
}

/** Applies a status past any block. */
export function placeStatus(play: Play, seat: Seat, row: StatusRow, origin: Origin, triggered = false): void {
  hold(play, seat, row, origin);
  if (row.modifiers.some(({ adds, amount }) => adds === 'face' && amount < 0)) {
    if (origin.source !== null && origin.source !== seat.ref) seat.aggressor = origin.source;
    checkFalter(play, seat.ref);
  }
  if (!triggered) fireGained(play, seat.ref, row, origin.source);
}

/** Statuses that a `clear` step could remove. */
export const clearable = ({ book }: World, seat: Seat, tag: string) =>
  seat.statuses.filter((held) => isTagged(book.statuses.need(held.id), tag));

const helps = (step: Step) =>
  step.do === 'slights' ? step.amount < 0 : step.do === 'bond' && step.amount > 0;

export const spurnedBy = (
  world: World,
  ref: Ref,
  step: Step,
  approach?: string | null,
): Active | undefined =>
  approach && helps(step)
    ? statusesOf(world, ref).find(({ row }) => row.spurns.includes(approach))
    : undefined;

function takeStep(world: World, step: Step, ref: Ref, deed: Deed): void {
  const { self, answers } = deed;
  const other = ref === self ? deed.target : self;
  const spurned = spurnedBy(world, ref, step, deed.approach);
  if (spurned) return logFor(world, ref).detail`${who(ref)} is ${spurned.row.name}, and gains nothing.`;

  switch (step.do) {
    case 'slights':
      if (step.amount > 0 && ref !== self) return inflictSlights(world, ref, step.amount, self);
      return changeSlights(world, ref, step.amount, self);
    case 'bond':
      return other === null ? undefined : changeBond(world, ref, other, step.amount);
    case 'leverage':
      return other === null ? undefined : gainToken(world, ref, other, answers.words, step.fake);
    case 'mark': {
      const row = world.book.marks.need(step.status);
      const marks = sheetOf(world, ref).social_marks;
      if (!marks.some((name) => world.book.marks.get(name) === row)) marks.push(row.name);
      return logFor(world, ref).detail`${who(ref)} is marked by ${row.name}. ${row.text}`;
    }
    case 'narrate':
      return logFor(world, ref).detail`${who(ref)}: ${answers.words || step.text}`;
    case 'run':
      return PROCEDURES[step.procedure](world, ref, other, deed);
  }

  // The rest only mean something to a person who is in a scene.
  const seat = findSeat(world, ref);
  if (!seat || !inScene(world)) return;
  if (step.do === 'mood') return swayAudience(world, seat.side, step.amount);
  if (step.do === 'clear') {
    const held = clearable(world, seat, step.status).find(({ id }) => id === (answers.condition ?? id));
    return held && release(world, seat, held);
  }
  const choices = typeof step.status === 'string' ? [step.status] : step.status;
  const row = world.book.statuses.need(choices.find((id) => id === answers.condition) ?? choices[0] ?? '');
  const about = step.aboutOther ? (answers.other ?? null) : row.personal ? other : null;
  gainStatus(world, seat, row, { source: self, about, words: answers.words }, deed);
}

export function recipientOf({ to }: Step, { self, target, answers }: Deed): Ref | null {
  if (to === 'target') return target;
  if (to === 'ally') return answers.ally ?? null;
  return to === 'either' ? (answers.recipient ?? self) : self;
}

export function takeSteps(world: World, steps: Step[], deed: Deed): void {
  for (const step of steps) {
    if (step.to === 'allies') {
      const seat = findSeat(world, deed.self);
      if (seat && inScene(world))
        for (const ally of alliesOf(world, seat)) takeStep(world, step, ally.ref, deed);
    } else {
      const ref = recipientOf(step, deed);
      if (ref !== null) takeStep(world, step, ref, deed);
    }
  }
}

const offerName = (step: Step | undefined): string => {
  if (step?.do === 'run') return step.procedure;
  if (step?.do === 'slights') return 'slight';
  return step && 'status' in step ? String(step.status) : (step?.do ?? 'offer');
};

/** An offer is named for its first step, so that a script can guess it: `slight`, `bond`, `ashamed`. */
export function addOffer(
  world: World,
  offers: Offer[],
  text: string,
  self: Ref,
  target: Ref | null,
  does: Step[],
  ticked = false,
): void {
  const name = offerName(does[0]);
  if (name.startsWith('trauma') && !world.book.settings.trauma) return;
  let id = name;
  for (let n = 2; offers.some((offer) => offer.id === id); n++) id = `${name}_${n}`;
  offers.push({ id, text, self, target, does, ticked });
}

/** Something that happened to `ref`, with the tags of the roll and the other party, if any. */
export interface Event {
  on: Moment;
  ref: Ref;
  other: Ref | null;
  tags: string[];
}

function eachTrigger(
  statuses: Active[],
  event: Event,
  visit: (trigger: Trigger, status: Active) => void,
): void {
  for (const status of statuses) {
    for (const trigger of status.row.triggers) {
      if (trigger.on === event.on && applies(status, trigger, event.tags, event.other ?? status.about))
        visit(trigger, status);
    }
  }
}

/** Adds what an event offers to a card, before it has happened. */
export function offersOn(world: World, event: Event, offers: Offer[]): void {
  eachTrigger(statusesOf(world, event.ref), event, ({ offer, does, ticked }, { about }) => {
    if (offer) addOffer(world, offers, offer, event.ref, about ?? event.other, does, ticked);
  });
}

interface Firing {
  /** The event's offers were on the card that led to it. */
  offered?: boolean;
  answers?: Answers;
  statuses?: Active[];
}

export function fire(world: World, event: Event, { offered, answers, statuses }: Firing = {}): void {
  const { ref } = event;
  eachTrigger(statuses ?? statusesOf(world, ref), event, (trigger, status) => {
    const target = status.about ?? event.other;
    if (trigger.offer && offered) return;
    if (trigger.offer && !trigger.ticked) {
      if (world.scene) addOffer(world, world.scene.offers, trigger.offer, ref, target, trigger.does);
      return;
    }
    if (event.on !== 'gained') {
      forGm(world.log).detail`${status.row.name} takes effect for ${who(ref)}.`;
      tookEffect(world, ref, status);
    }
    takeSteps(world, trigger.does, {
      self: ref,
      target,
      answers: answers ?? { words: status.held?.words },
      triggered: true,
    });
  });
}

export function fireGained(
  world: World,
  ref: Ref,
  row: StatusRow,
  other: Ref | null,
  answers?: Answers,
): void {
  if (!row.triggers.length) return;
  const event: Event = { on: 'gained', ref, other, tags: hasAudience(world) ? ['audience'] : [] };
  fire(world, event, { answers, statuses: [{ row, about: null, held: null }] });
}
