// Carries out what a table row does, and sets off the triggers of statuses.
import { forGm, who } from '../../../../engine/log';
import type { Ref } from '../../../../engine/ref';
import { clamp } from '../../../../engine/total';
import { addOffer, isTicked, offerText } from '../turn/offers';
import { PROCEDURES } from './procedures';
import type { Moment, Step, Trigger } from '../rows';
import type { StatusRow } from '../rulebook';
import {
  alliesOf,
  findSeat,
  inScene,
  logFor,
  NEUTRAL,
  sheetOf,
  type Answers,
  type Deed,
  type Offer,
  type Play,
  type Seat,
  type Side,
  type Ticks,
  type World,
} from '../state';
import { changeSlights, checkFalter, inflictSlights } from './slights';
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
import { changeBond, gainToken } from '../lasting/ties';

export const MAX_MOOD = 3;

export const moodInWords = (mood: number): string =>
  mood ? `${mood > 0 ? 'Sympathetic' : 'Hostile'} ${Math.abs(mood)}` : 'Neutral';

export const hasAudience = ({ scene, book }: World): boolean => book.settings.audience && scene?.mood != null;

function swayAudience({ scene, book, log }: Play, side: Side, amount: number): void {
  if (!book.settings.audience || side === NEUTRAL) return;
  scene.mood = clamp((scene.mood ?? 0) + (side ? -amount : amount), -MAX_MOOD, MAX_MOOD);
  log.detail`The audience is now ${moodInWords(scene.mood)}.`;
}

/** Applies a status by the rules: a block can stop it, and gaining it may set something off. */
export function gainStatus(play: Play, seat: Seat, row: StatusRow, origin: Origin, deed?: Deed): void {
  const block = blockOf(play, seat.ref, row, deed?.approach ?? null);
  if (block && !(block.row.once && deed?.blockSaved)) {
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
  const party = ref === self ? deed.target : self;
  // Someone who gave themselves a status has no other party for its triggers.
  const other = party === ref ? null : party;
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
  gainStatus(
    world,
    seat,
    row,
    { source: self, about, words: answers.words, bought: Boolean(deed.approach) },
    deed,
  );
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

/** Something that happened to `ref`, with the tags of the roll and the other party, if any. */
interface Event {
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
    if (offer) addOffer(world, offers, offer, event.ref, about ?? event.other, does, { ticked });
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
      if (world.scene)
        addOffer(world, world.scene.offers, trigger.offer, ref, target, trigger.does, { triggered: true });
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

export function takeOffer(play: Play, { self, target, does, triggered }: Offer, words = ''): void {
  takeSteps(play, does, { self, target, answers: { words }, triggered });
}

export function takeTicked(play: Play, offers: Offer[], ticks: Ticks): void {
  for (const offer of offers) {
    if (isTicked(offer, ticks)) takeOffer(play, offer, ticks[offer.id]?.words);
    else if (offer.ticked) forGm(play.log).detail`The GM waives: ${offerText(offer)}.`;
  }
}
