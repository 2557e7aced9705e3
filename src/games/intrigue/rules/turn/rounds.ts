// The start of a scene, the turn of its rounds, and its end.
import { checkCastSize } from '../../../../engine/cast';
import { joined, phrase, who, type Part } from '../../../../engine/log';
import { nameOf, type Aliases, type Ref } from '../../../../engine/ref';
import { checkWhole, refuse } from '../../../../engine/system';
import { signed } from '../../../../engine/total';
import { spendAction } from './actions';
import { barToActing, canAct } from './declare';
import { settleFeltFallout } from '../lasting/fallout';
import { rulebook, snapshotRules, withSettings, type Rules } from '../rulebook';
import {
  everyoneIn,
  NEUTRAL,
  addPrompt,
  seatOf,
  sheetOf,
  type Cast,
  type Play,
  type Scene,
  type Seat,
  type Side,
} from '../state';
import { changeSlights } from '../effects/slights';
import { endStatus, hesitationOf, statusesOf } from '../effects/statuses';
import { fireTriggers } from '../effects/steps';
import { MAX_MOOD, moodInWords } from '../effects/audience';
import { inFavourOf, sideInWords } from '../story/sides';
import { tokensOf } from '../lasting/ties';

/** The Momentum at which a side seizes control. */
export const CONTROL = 6;

export interface Setup {
  /** Two sides. Anyone in a further list is neutral. */
  sides: Ref[][];
  sideNames?: [string, string];
  stakes?: string;
  scale?: string;
  terrain?: string | null;
  /** −3 to 3, towards the first side. Leave it out when nobody is watching. */
  mood?: number | null;
  /** From `snapshotRules`. */
  rules?: Rules;
  /** Settings for this scene alone. */
  ownSettings?: Scene['ownSettings'];
  /** The sheets of quick NPCs and extra copies, which have no note. */
  sheets?: Cast;
  hidden?: Ref[];
  aliases?: Aliases;
  /** Who starts without the Slights that they carried over. */
  clearSlights?: Ref[];
}

export function checkRoom(seats: Seat[], ref: Ref): void {
  if (seats.some((seat) => seat.ref === ref))
    refuse(`${nameOf(ref)} is in the scene twice. Add an extra copy instead.`);
  checkCastSize(seats.length + 1);
}

export const newSeat = (ref: Ref, side: Side): Seat => ({
  ref,
  side,
  lesser: false,
  acted: null,
  statuses: [],
  focus: { target: null, approach: null },
  attackers: [],
  aggressor: null,
  sidelined: null,
  falters: 0,
  face: null,
  used: [],
  leveragedOn: -1,
});

/** The sides take turns. */
function seatsOf(sides: Ref[][]): Seat[] {
  const seats: Seat[] = [];
  for (let i = 0; sides.some((side) => i < side.length); i++) {
    sides.forEach((side, index) => {
      const ref = side[i];
      if (ref === undefined) return;
      checkRoom(seats, ref);
      seats.push(newSeat(ref, Math.min(index, NEUTRAL) as Side));
    });
  }
  return seats;
}

export function start(notes: Scene['notes'], setup: Setup): Scene {
  const { stakes = '', scale = '', ownSettings, sideNames = ['First side', 'Second side'] } = setup;
  const rules = withSettings(setup.rules ?? snapshotRules(), ownSettings);
  const book = rulebook(rules);
  const cast = { ...notes.character, ...setup.sheets };
  const seats = seatsOf(setup.sides);
  const absent = seats.find(({ ref }) => !cast[ref]);
  if (absent) refuse(`${nameOf(absent.ref)} has no sheet.`);
  const terrain = setup.terrain ? book.terrains.need(setup.terrain) : undefined;
  const mood = book.settings.audience ? (setup.mood ?? null) : null;
  if (mood !== null) checkWhole(mood, -MAX_MOOD, MAX_MOOD, 'The mood');

  const opening: Part[][] = [];
  if (stakes) opening.push([`At stake: ${stakes}`]);
  if (scale) opening.push(phrase`A round is ${scale}`);
  if (terrain) opening.push(phrase`Terrain: ${terrain.name}. ${terrain.text}`);
  if (mood !== null) opening.push(phrase`The audience is ${moodInWords(mood)}.`);
  for (const ref of setup.clearSlights ?? []) {
    const sheet = cast[ref];
    if (!sheet?.slights) continue;
    opening.push(phrase`${who(ref)} starts afresh: Slights ${sheet.slights} → 0.`);
    cast[ref] = { ...sheet, slights: 0 };
  }

  return {
    notes: { ...notes, character: cast },
    rules,
    ...(ownSettings && { ownSettings }),
    stakes,
    scale,
    sideNames,
    terrain: terrain?.id ?? null,
    mood,
    momentum: 0,
    swing: 0,
    control: null,
    round: 1,
    turns: 0,
    seats,
    departed: [],
    hidden: [...(setup.hidden ?? [])],
    aliases: { ...setup.aliases },
    phase: { name: 'choosing' },
    prompts: [],
    offers: [],
    opening,
    eventful: false,
  };
}

/** Called before anything is logged, so that the first callout begins by setting the scene. */
export function openCallout({ scene, log }: Play): void {
  scene.eventful = true;
  if (!scene.opening.length) return;
  for (const line of scene.opening) log.say`${line}`;
  log.sceneIsSet?.();
  scene.opening = [];
}

/** Gives up a turn or a free action. It is not Holding Silence, and earns no die. */
export function pass(play: Play, actor: Ref): void {
  const seat = seatOf(play, actor);
  const statuses = statusesOf(play, actor);
  const bar = barToActing(seat, statuses);
  if (bar) refuse(bar);
  const { phase } = play.scene;
  if (phase.name !== 'choosing' && phase.turn.actor === actor) play.scene.phase = { name: 'choosing' };
  const hesitation = hesitationOf(seat, statuses);
  if (!seat.acted) {
    if (hesitation) play.log.say`${who(actor)} is ${hesitation.row.name}, and loses the action.`;
    else play.log.say`${who(actor)} passes.`;
  }
  spendAction(play, seat, 'pass');
  if (!hesitation) return;
  seat.lostAction = true;
  play.log.tell`${who(actor)} hesitates, and loses the action.`;
}

function totalMomentum(play: Play): void {
  const { scene, log } = play;
  const before = scene.momentum;
  scene.momentum += scene.swing;
  if (scene.unseen) scene.unseen = { momentum: scene.unseen.momentum + scene.unseen.swing, swing: 0 };
  const leader = scene.momentum > 0 ? 0 : 1;
  if (scene.swing)
    log.say`Momentum goes from ${before && signed(before)} to ${scene.momentum && signed(scene.momentum)}${inFavourOf(scene)}.`;
  scene.swing = 0;

  const control = play.book.settings.momentum && Math.abs(scene.momentum) >= CONTROL ? leader : null;
  if (control !== null && control !== scene.control) {
    log.say`Narrative control goes to ${sideInWords(scene, leader)}.`;
    addPrompt(play, { kind: 'control', side: control });
  }
  scene.control = control;
}

function lapseStatuses(play: Play, seat: Seat): void {
  const { round } = play.scene;
  fireTriggers(play, { on: 'roundEnded', ref: seat.ref, other: null, tags: [] });
  for (let i = seat.statuses.length - 1; i >= 0; i--) {
    const held = seat.statuses[i];
    if (held && held.until !== null && held.until <= round) endStatus(play, seat, held);
  }
}

/** Those who simply didn't act share one line, since a crowd would fill the log. */
function passForTheRest(play: Play): void {
  const idle: Part[] = [];
  for (const seat of play.scene.seats) {
    if (seat.acted || !canAct(play, seat)) continue;
    if (hesitationOf(seat, statusesOf(play, seat.ref))) pass(play, seat.ref);
    else {
      idle.push(who(seat.ref));
      spendAction(play, seat, 'pass');
    }
  }
  if (idle.length) play.log.say`${joined(idle)} ${idle.length > 1 ? 'pass' : 'passes'}.`;
}

export function endRound(play: Play): void {
  const { scene, log } = play;
  if (scene.phase.name !== 'choosing')
    refuse(`${nameOf(scene.phase.turn.actor)} is in the middle of a turn. Confirm or cancel it first.`);
  passForTheRest(play);
  scene.offers = [];
  log.turn()`The round ends.`;
  for (const seat of scene.seats) lapseStatuses(play, seat);
  for (const seat of everyoneIn(scene)) {
    seat.acted = null;
    if (seat.sidelined?.returning) seat.sidelined = null;
  }
  totalMomentum(play);
  if (!log.silent) log.close(`Round ${scene.round}`);
  scene.round++;
  scene.turns++;
  scene.eventful = false;
}

/** False tokens are offered for expiry as the scene ends. */
export const falseTokensOf = (play: Play) =>
  everyoneIn(play.scene).flatMap(({ ref }) =>
    tokensOf(sheetOf(play, ref)).flatMap(({ over, secret, fake }) =>
      fake ? { who: ref, over, secret } : [],
    ),
  );

export function endScene(play: Play): void {
  const { scene, log, book } = play;
  const { eventful } = scene;
  if (eventful) {
    openCallout(play);
    // A token that was due next round isn't lost to the scene's end.
    for (const { ref } of scene.seats) fireTriggers(play, { on: 'roundEnded', ref, other: null, tags: [] });
    totalMomentum(play);
  }
  settleFeltFallout(play);
  const everyone = everyoneIn(scene);
  const slighted = everyone.some(({ ref }) => sheetOf(play, ref).slights);
  if (book.settings.clearSlightsAtEnd && slighted) log.say`Slights fade as the scene ends.`;
  for (const seat of everyone) {
    if (book.settings.clearSlightsAtEnd) changeSlights(play, seat.ref, -sheetOf(play, seat.ref).slights);
    seat.statuses = [];
    seat.sidelined = null;
  }
  const bluffs = falseTokensOf(play).map(
    (token) => phrase`${who(token.who)} over ${who(token.over)}, “${token.secret}”`,
  );
  if (bluffs.length) log.say`False Leverage still stands: ${joined(bluffs, '; ')}.`;
  Object.assign(scene, { phase: { name: 'choosing' }, prompts: [], offers: [], eventful: false });
  if (eventful) log.close(`Round ${scene.round}`);
}
