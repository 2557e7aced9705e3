// The state of a scene, and the few ways in which every rule reaches into it.
import { forGm, keepingSecret, namesAny, silentLog, type Log, type Part } from '../../../engine/log';
import { nameOf, type Aliases, type Ref } from '../../../engine/ref';
import { refuse } from '../../../engine/system';
import type { Term, Total } from '../../../engine/total';
import type { Character } from './notes';
import type { Action, Pairing, Stat, Step } from './rows';
import { rulebook, type Rulebook, type Rules } from './rulebook';
import type { IntrigueSettings } from './settings';

/** Positive Momentum and mood favour side 0. Side 2 is the neutrals. */
export type Side = 0 | 1 | 2;
export const NEUTRAL = 2;

export type Cast = Record<Ref, Character>;

/** A condition, setup or Breakdown on someone. Its `id` and `about` tell it from the others. */
export interface Held {
  id: string;
  source: Ref | null;
  /** Those who gave it before `source` did. It lasts while any of them keeps it up. */
  earlier?: (Ref | null)[];
  about: Ref | null;
  /** The round in which it was gained, the first in which it counts, and the last. */
  since: number;
  from: number;
  until: number | null;
  /** Copies of a status that stacks; otherwise uses left. */
  count: number;
  words: string;
  /** It has turned a hit on its holder into a miss. */
  helped?: true;
}

/** A character's place in the scene. */
export interface Seat {
  ref: Ref;
  side: Side;
  lesser: boolean;
  /** Whether the plugin plays them. Unless the GM has said, it plays NPCs. */
  automatic?: boolean;
  /** What they did this round. */
  acted: Action | 'pass' | null;
  statuses: Held[];
  /** The target and approach that they can keep to without Shift Focus. */
  focus: { target: Ref | null; approach: string | null };
  /** Everyone who has Engaged them, the latest last. */
  attackers: Ref[];
  /** Their last opponent: either end of an Engage, or whoever gave them a Slight or cut their Face. */
  aggressor: Ref | null;
  /** How far above Face their Slights may stand, since that Falter has been dealt with. */
  excess?: number;
  /** They lost their last action to a hesitation, and so can't lose the next. */
  lostAction?: true;
  /** Set from a Falter until they rejoin. */
  sidelined: { by: Ref | null; returning: boolean } | null;
  falters: number;
  /** The GM's number for their Face, in this scene only. */
  face: number | null;
  /** Once-a-scene limits that they have used. */
  used: string[];
  /** The abilities, their own or their target's, that have been used on their next roll. */
  readied?: { holder: Ref; id: string }[];
  /** The turn in which they last spent Leverage. */
  leveragedOn: number;
}

/** What a purchase or an offer may ask. */
export interface Answers {
  condition?: string;
  ally?: Ref;
  /** Whom a Defend's effect is aimed at. */
  attacker?: Ref;
  /** The buyer or the target, for an effect that can go to either. */
  recipient?: Ref;
  /** A third person. */
  other?: Ref;
  trauma?: string;
  words?: string;
}

/** Who takes some steps, on whom, and what they answered. */
export interface StepContext {
  self: Ref;
  target: Ref | null;
  answers: Answers;
  approach?: string | null;
  /** Done by a trigger, so it sets off no other. */
  triggered?: boolean;
  /** The target lets a condition through, and keeps their block for a worse one. */
  blockSaved?: boolean;
}

export interface Purchase {
  effect: string;
  answers: Answers;
}

/** Something that the GM may take or leave. In `text`, `{self}` and `{target}` stand for the two names. */
export interface Offer {
  id: string;
  text: string;
  self: Ref;
  target: Ref | null;
  does: Step[];
  /** Taken unless the GM says no. */
  ticked: boolean;
  /** Made by a trigger between cards, so taking it sets off no other. */
  triggered?: boolean;
  /** Its words, unless the GM types others. */
  words?: string;
  /** Offers of one group exclude each other. */
  group?: string;
}

/** The GM's changes to the offers on a card, by id. */
export type Ticks = Record<string, { on: boolean; words?: string }>;

/** All that decides the odds of a roll. */
export interface TurnPlan {
  actor: Ref;
  action: Action;
  approach: string | null;
  /** For a Defend, the attacker that it expects. */
  target: Ref | null;
  /** The circumstances that the GM has switched on. */
  toggles?: string[];
  overrides?: Overrides;
  /** A Recover made while sidelined. */
  rejoins?: boolean;
  /** The lover whose Bond stands in for Spirit. */
  leansOn?: Ref | null;
  /** The GM lifts the limits that statuses put on it. */
  overruled?: boolean;
  /** One side of a Fallout, which is no turn and takes no ability. */
  contest?: true;
}

export interface Overrides {
  pool?: number | null;
  dc?: number | null;
  stats?: Stat[] | null;
  pairing?: Omit<Pairing, 'id'> | null;
}

export interface Turn extends TurnPlan {
  intent: string;
  /** The price of a Shift Focus. */
  strain: 'slight' | 'success';
  free: boolean;
  /** A roll takes only one Bond spend. */
  bondSpent: boolean;
  /** The lover who shares in this Defend or Observe. */
  sharedWith: Ref | null;
  /** Its Slight, token and strain are taken only on request. */
  optIn?: boolean;
  ticks: Ticks;
}

/** A status that ends with the roll that it changed. */
export interface StatusUse {
  holder: Ref;
  table: 'held' | 'marks' | 'fallout';
  id: string;
  about: Ref | null;
}

export interface Odds {
  pool: Total;
  /** Only an Engage, a rejoin and a test have one. */
  dc: Total | null;
  /** Successes added or taken away after the dice fall. */
  bonus: Term[];
  tags: string[];
  uses: StatusUse[];
  /** The circumstances that could change this roll. */
  toggles: string[];
  /** From abilities: how many failed dice are rolled again, and whether each six adds a die. */
  rerolls?: number;
  explodes?: boolean;
}

export interface RolledPool {
  odds: Odds;
  /** `null` when the GM typed a count. */
  faces: number[] | null;
  /** Successes on the dice. */
  hits: number;
  /** The ids of statuses that the roller gained after the dice fell. They wait for a later roll. */
  tooLate?: string[];
  /** Dice that an ability has added and that are still to roll, and the rerolls and explosions that are done. */
  added?: number;
  rerolled?: number;
  exploded?: number;
}

export type Phase =
  | { name: 'choosing' }
  | { name: 'declared'; turn: Turn }
  | { name: 'rolled'; turn: Turn; roll: RolledPool; purchases: Purchase[] };

export interface Contender {
  who: Ref;
  /** `null` until they choose one. */
  approach: string | null;
  /** Successes minus DC, once rolled. */
  net: number | null;
}

export type MoreDice = 'added' | 'reroll' | 'explosion';

/** What the scene must settle before play goes on. */
type PromptSubject =
  | { kind: 'falter' | 'betrayal' | 'breakdown'; who: Ref; by: Ref | null }
  | { kind: 'spiritualTest'; who: Ref; by: Ref | null; triggered: boolean }
  | { kind: 'traumaCheck' | 'trauma' | 'unknownFace'; who: Ref }
  | { kind: 'falloutRoll'; who: Ref; contenders: Contender[] }
  | { kind: 'fallout'; who: Ref; with: Ref; tied: boolean }
  | { kind: 'moreDice'; who: Ref; reason: MoreDice; count: number }
  | { kind: 'control'; side: Side };

export type Prompt = PromptSubject & {
  ticks: Ticks;
  /** For a prompt that is rolled: the GM's numbers, and the roll while a Bond may still change it. */
  overrides?: Overrides;
  rolled?: RolledPool;
  rerolling?: true;
};

export type Scene = {
  notes: { character: Cast };
  rules: Rules;
  /** Settings that were chosen for this scene alone. They are already in `rules`, and outlast a reload. */
  ownSettings?: Partial<IntrigueSettings>;
  stakes: string;
  /** How long a round feels. */
  scale: string;
  sideNames: [string, string];
  terrain: string | null;
  /** −3 to 3, or `null` when nobody is watching. */
  mood: number | null;
  momentum: number;
  /** What this round will add to Momentum. */
  swing: number;
  /** The side that has already been prompted to seize control. */
  control: Side | null;
  round: number;
  /** Counts every turn of the scene. */
  turns: number;
  /** In the order of play. */
  seats: Seat[];
  /** Those who have left. What lasts for the scene is still theirs if they come back. */
  departed: Seat[];
  /** Kept apart from the seats, so that someone who leaves stays out of the players' recap. */
  hidden: Ref[];
  aliases?: Aliases;
  phase: Phase;
  prompts: Prompt[];
  /** Offers that arose between cards. They lapse when the next action is taken. */
  offers: Offer[];
  /** How much of `momentum` and `swing` was won by or from someone hidden. */
  unseen?: { momentum: number; swing: number };
  /** Lines that wait for the first callout. */
  opening: Part[][];
  /** Whether this round's callout has anything in it. */
  eventful: boolean;
};

/** What a rule works on. Downtime and edits to a sheet have no scene. */
export interface World {
  cast: Cast;
  book: Rulebook;
  log: Log;
  scene: Scene | null;
}

export interface Play extends World {
  scene: Scene;
}

export const playOf = (scene: Scene, log: Log = silentLog): Play => ({
  cast: scene.notes.character,
  book: rulebook(scene.rules),
  // A line that names a hidden character stays private once they are shown.
  log: keepingSecret(log, (parts) => namesAny(parts, scene.hidden)),
  scene,
});

export const inScene = (world: World): world is Play => world.scene !== null;

export const sheetOf = ({ cast }: World, ref: Ref): Character =>
  cast[ref] ?? refuse(`The note of ${nameOf(ref)} isn't at hand. Add them to the scene first.`);

export function findSeat({ scene }: World, ref: Ref | null): Seat | undefined {
  if (scene) for (const seat of scene.seats) if (seat.ref === ref) return seat;
  return undefined;
}

export const seatOf = (play: Play, ref: Ref): Seat =>
  findSeat(play, ref) ??
  refuse(
    `${nameOf(ref)} isn't in this scene. Choose from: ${play.scene.seats.map((seat) => seat.ref).join(', ')}.`,
  );

export const alliesOf = ({ scene }: Play, { ref, side }: Seat): Seat[] =>
  scene.seats.filter((seat) => seat.side === side && seat.ref !== ref);

/** Everyone else, with the likeliest first: `first`, then the other side. */
export function othersThan(play: Play, actor: Ref, first: Ref | null = null): Ref[] {
  const { side } = seatOf(play, actor);
  const rank = (ref: Ref) => (ref === first ? 0 : seatOf(play, ref).side === side ? 2 : 1);
  return play.scene.seats.flatMap(({ ref }) => (ref === actor ? [] : ref)).sort((a, b) => rank(a) - rank(b));
}

/** Everyone who has had a seat. */
export const everyoneIn = ({ seats, departed }: Scene): Seat[] => [...seats, ...departed];

export const isPlayer = ({ cast }: World, ref: Ref | null): boolean =>
  ref !== null && cast[ref]?.player === true;

/** The log for a private matter: the players are told of one of their own, and never of an NPC's. */
export const logFor = (world: World, ref: Ref): Log => (isPlayer(world, ref) ? world.log : forGm(world.log));

/** Queues a prompt, in the order that things happened. Seizing control can wait, so it stays last. */
export function addPrompt({ scene }: Play, subject: PromptSubject): void {
  const { prompts } = scene;
  prompts.splice(prompts.at(-1)?.kind === 'control' ? -1 : prompts.length, 0, { ...subject, ticks: {} });
}
