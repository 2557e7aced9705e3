// Resolving a turn. Nothing here happens until the GM confirms it.
import { forGm, gm, phrase, who, type Part } from '../../../../engine/log';
import type { Ref } from '../../../../engine/ref';
import { refuse } from '../../../../engine/system';
import { warningsOf } from './declare';
import { lands, needOdds, computeOdds, successesOf } from './odds';
import { addOffer, offerFallout } from './offers';
import { bringsToken } from './purchase-questions';
import { resolvePurchase, sharePurchase } from './resolve-purchase';
import { trimPurchases, type Rolled } from './purchases';
import { readRoll, logRoll, withApproach, type RollInput } from './rolls';
import { takesNoRoll, type Step } from '../rows';
import {
  findSeat,
  isPlayer,
  NEUTRAL,
  addPrompt,
  seatOf,
  type Held,
  type Offer,
  type Play,
  type Seat,
  type Turn,
} from '../state';
import { changeSlights, rejoin } from '../effects/slights';
import {
  addStatus,
  endStatus,
  statusesOf,
  tookEffect,
  useUp,
  takeOneUse,
  withTrait,
} from '../effects/statuses';
import { fireTriggers, offersOn, takeTicked } from '../effects/steps';
import { statusesIn } from '../effects/verbs';
import { bond, slights } from '../tables/steps';

/** Successes on an Observe or Defend that prepare a Shift, and on an Observe that offer a token. */
const PREPARES_SHIFT = 2;
const FINDS_LEVERAGE = 3;
/** Automatic Slights spare a narrower miss than this. */
const BAD_MISS = 2;

const SAVE_BLOCK = 'save_block';
const SLIGHT_TARGET = [slights(1, 'target')];
const SLIGHT_SELF = [slights(1)];
const TOKEN: Step[] = [{ do: 'leverage' }];

export const currentTurn = ({ scene: { phase } }: Play): Turn =>
  phase.name === 'choosing' ? refuse('Declare an action first.') : phase.turn;

export const currentRoll = ({ scene: { phase } }: Play): Rolled =>
  phase.name === 'rolled' ? phase : refuse('Roll the dice first.');

/** Takes the dice, or new faces for the same roll. */
export function roll(play: Play, input: RollInput): void {
  const { scene } = play;
  const turn = currentTurn(play);
  if (scene.phase.name === 'rolled') {
    scene.phase.roll = readRoll(play, turn.actor, scene.phase.roll.odds, input);
    trimPurchases(play, scene.phase);
  } else {
    const rolled = readRoll(play, turn.actor, needOdds(computeOdds(play, turn)), input);
    scene.phase = { name: 'rolled', turn, roll: rolled, purchases: [] };
  }
}

/** The DC can still move between the roll and its confirmation. The dice stay as they fell. */
export function refreshDc(play: Play): void {
  const { phase } = play.scene;
  if (phase.name !== 'rolled' || !phase.roll.odds.dc) return;
  const { dc, uses } = needOdds(computeOdds(play, phase.turn));
  const { odds } = phase.roll;
  odds.dc = dc;
  for (const use of uses) {
    const known = odds.uses.some(
      ({ holder, id, about }) => holder === use.holder && id === use.id && about === use.about,
    );
    if (!known && use.holder !== phase.turn.actor) odds.uses.push(use);
  }
  trimPurchases(play, phase);
}

/** Whether a purchase would meet a block that stops only one condition. */
function meetsBlock(play: Play, { turn, purchases }: Rolled): boolean {
  const blocks = ({ id }: Held) => {
    const row = play.book.statuses.need(id);
    return row.once && row.blocks.length > 0;
  };
  const afflicts = (step: Step) => step.to === 'target' && statusesIn(step).length > 0;
  return (
    Boolean(findSeat(play, turn.target)?.statuses.some(blocks)) &&
    purchases.some(({ effect }) => play.book.effects.need(effect).does.some(afflicts))
  );
}

/** What the result of a roll offers the GM. */
export function turnOffers(play: Play, phase: Rolled): Offer[] {
  const { turn, roll, purchases } = phase;
  const { actor, action, target } = turn;
  const { automaticSlights } = play.book.settings;
  const landed = lands(roll);
  const offers: Offer[] = [];
  if (action === 'engage' && landed) {
    const hurts = automaticSlights && !play.book.approaches.need(turn.approach ?? '').gentle;
    addOffer(play, offers, 'A Slight for {target}', actor, target, SLIGHT_TARGET, { ticked: hurts });
  } else if (action === 'engage') {
    const badly = (roll.odds.dc?.value ?? 0) - successesOf(roll) >= BAD_MISS;
    addOffer(play, offers, 'A Slight for {self}', actor, target, SLIGHT_SELF, {
      ticked: automaticSlights && badly,
    });
  }
  if (action === 'engage' && isPlayer(play, actor) && isPlayer(play, target)) {
    offerFallout(play, offers, actor, target);
  }
  if (action !== 'defend' && meetsBlock(play, phase)) {
    const text = '{target} lets it through, and saves their block';
    offers.push({ id: SAVE_BLOCK, text, self: actor, target, does: [], ticked: false });
  }
  if (action === 'observe') {
    const bought = purchases.some(({ effect }) => bringsToken(play, play.book.effects.need(effect)));
    if (successesOf(roll) >= FINDS_LEVERAGE && !bought)
      addOffer(play, offers, '{self} gains Leverage over {target}', actor, target, TOKEN);
    if (findSeat(play, target)?.acted === 'recover') {
      addOffer(play, offers, '{self} sees {target} unguarded, and gains a Bond', actor, target, [bond(1)]);
    }
  }
  if (roll.odds.dc)
    offersOn(
      play,
      { on: landed ? 'landed' : 'missed', ref: actor, other: target, tags: roll.odds.tags },
      offers,
    );
  return offers;
}

function actionInWords(play: Play, { actor, action, approach, target, rejoins }: Turn): Part[] {
  const style = withApproach(play, actor, approach);
  const other = target === null ? 'nobody' : who(target);
  switch (action) {
    case 'engage':
      return phrase`engages ${other}${style}`;
    case 'defend':
      return phrase`defends${style}`;
    case 'observe':
      return phrase`observes ${other}${style}`;
    case 'recover':
      return [rejoins ? 'tries to rejoin' : 'recovers composure'];
    case 'shift':
      return phrase`shifts focus to ${other}${style}`;
    case 'silence':
      return ['holds silence'];
  }
}

function logTurn(play: Play, turn: Turn): void {
  const { actor, intent } = turn;
  const aim = intent && ` Intent: “${intent}”`;
  const free = turn.free ? gm`, as a free action` : [];
  play.log
    .say`${who(actor)} ${actionInWords(play, turn)}${free}.${aim && !isPlayer(play, actor) ? gm`${aim}` : aim}`;
  const log = forGm(play.log);
  for (const warning of warningsOf(play, turn)) log.detail`The GM allows it. ${warning}`;
  if (turn.action === 'engage' && findSeat(play, turn.target)?.sidelined)
    log.detail`The GM lets it reach someone who has Faltered.`;
  if (turn.overrides?.stats) log.detail`The GM chose the stats of the pool.`;
  if (turn.overrides?.pairing) log.detail`The GM chose the pairing.`;
}

/** Marks the action as taken, and ends what lasted until it. */
export function spendAction(play: Play, seat: Seat, action: Seat['acted']): void {
  play.scene.turns++;
  if (seat.acted) {
    const free = withTrait(play, seat.ref, 'freeAction');
    if (free) tookEffect(play, seat.ref, free);
    return;
  }
  seat.acted = action;
  if (!seat.statuses.length) return;
  for (const { row, held } of statusesOf(play, seat.ref)) {
    // A lost turn settles a hesitation, but a penalty waits for a real action.
    const over = action === 'pass' ? row.traits.includes('hesitates') : row.lasts === 'next action';
    if (held && over) takeOneUse(play, seat, held);
  }
}

/** Gives a setup that the rules name. With a `null` source, it survives a Shift Focus. */
export function giveSetup(
  play: Play,
  seat: Seat,
  id: string,
  source: Ref | null = seat.ref,
  about: Ref | null = null,
): void {
  addStatus(play, seat, play.book.statuses.need(id), { source, about });
}

/** What Shift Focus clears: the shifter's own setups, and all that they put on their last target. */
export function lostByShifting(play: Play, seat: Seat): { seat: Seat; held: Held }[] {
  return play.scene.seats.flatMap((holder) =>
    holder.statuses.flatMap((held) => {
      const { table, traits } = play.book.statuses.need(held.id);
      const own = holder === seat && table === 'setups' && !traits.includes('freeAction');
      // A Defend's DC is a stance for this round, not a setup for a later one.
      const stance = held.until === play.scene.round && traits.includes('defendBoost');
      const lost = held.source === seat.ref && ((own && !stance) || holder.ref === seat.focus.target);
      return lost ? { seat: holder, held } : [];
    }),
  );
}

function shiftFocus(play: Play, seat: Seat, { target, approach, strain }: Turn): void {
  const prepared = withTrait(play, seat.ref, 'freeShift');
  for (const lost of lostByShifting(play, seat)) {
    const { name, table } = play.book.statuses.need(lost.held.id);
    if (table === 'setups') forGm(play.log).detail`${name} ends for ${who(lost.seat.ref)}.`;
    endStatus(play, lost.seat, lost.held);
  }
  seat.focus = { target, approach };
  if (prepared) play.log.detail`The shift was prepared, and brings no strain.`;
  else if (strain === 'slight') changeSlights(play, seat.ref, 1);
  else giveSetup(play, seat, 'strain', null);
}

function engage(play: Play, seat: Seat, { turn, roll }: Rolled): void {
  const target = findSeat(play, turn.target);
  if (!target) return;
  seat.focus = { target: target.ref, approach: turn.approach };
  if (target.attackers.at(-1) !== seat.ref) {
    target.attackers = [...target.attackers.filter((ref) => ref !== seat.ref), seat.ref];
  }
  if (!lands(roll))
    fireTriggers(play, { on: 'resisted', ref: target.ref, other: seat.ref, tags: roll.odds.tags });
  else if (seat.side !== NEUTRAL && target.side !== seat.side && play.book.settings.momentum) {
    play.scene.swing += seat.side ? -successesOf(roll) : successesOf(roll);
  }
}

function failToRejoin(play: Play, seat: Seat): void {
  play.log.detail`${who(seat.ref)} stays out.`;
  giveSetup(play, seat, 'reeling', null);
  if (play.book.settings.breakdown)
    addPrompt(play, { kind: 'breakdown', who: seat.ref, by: seat.sidelined?.by ?? null });
}

function resolveRoll(play: Play, seat: Seat, phase: Rolled): void {
  const { turn, roll, purchases } = phase;
  const { actor, action, target } = turn;
  const { tags, dc, uses } = roll.odds;
  const offers = turnOffers(play, phase);
  logRoll(play, roll);
  for (const use of uses) useUp(play, use);
  spendAction(play, seat, action);
  fireTriggers(play, { on: 'acted', ref: actor, other: target, tags });
  if (target !== null && action !== 'defend')
    fireTriggers(play, { on: 'targeted', ref: target, other: actor, tags });

  if (action === 'engage') engage(play, seat, phase);
  for (const purchase of purchases) resolvePurchase(play, turn, purchase, turn.ticks[SAVE_BLOCK]?.on);
  if (turn.sharedWith) for (const purchase of purchases) sharePurchase(play, turn, purchase, turn.sharedWith);
  if ((action === 'defend' || action === 'observe') && successesOf(roll) >= PREPARES_SHIFT)
    giveSetup(play, seat, 'prepared');
  if (turn.rejoins) {
    if (lands(roll)) rejoin(play, seat, 'next round');
    else failToRejoin(play, seat);
  }
  if (dc)
    fireTriggers(
      play,
      { on: lands(roll) ? 'landed' : 'missed', ref: actor, other: target, tags },
      { offered: true },
    );
  takeTicked(play, offers, turn.ticks);
}

export function confirm(play: Play): void {
  const { scene } = play;
  const turn = currentTurn(play);
  const { actor, action, target } = turn;
  const seat = seatOf(play, actor);
  const rolled = takesNoRoll(action) ? undefined : currentRoll(play);
  if (!play.log.silent) logTurn(play, turn);
  scene.phase = { name: 'choosing' };
  if (rolled) return resolveRoll(play, seat, rolled);

  spendAction(play, seat, action);
  fireTriggers(play, { on: 'acted', ref: actor, other: target, tags: [action] });
  if (action === 'shift') shiftFocus(play, seat, turn);
  else giveSetup(play, seat, 'silence');
}
