// What happens to a pact after it is signed.
import { who, type Log } from '../../../engine/log';
import { nameOf, type Ref } from '../../../engine/ref';
import { checkWhole, refuse, type RollInput } from '../../../engine/system';
import { clamp, overridden, signed } from '../../../engine/total';
import type { Pact, Pactmaker } from './notes';
import { makerPool, readRoll } from './pools';
import { amount, bandOf, MAX_REPUTATION, OUTCOMES, serviceOf } from './tables';

/** What follows from a pact's properties. One that gives only its Volume is counted in acts, with none used. */
export function summaryOf(pact: Pact) {
  const measure = pact.pact_service ?? 'acts';
  const row = serviceOf(pact.pact_volume ?? 1);
  const granted = measure === 'acts' ? row.acts : row.time;
  // The Volume gives the amount only in its own measure: Volume 2's 12 hours must not be read as 12 days.
  const volumeGivesAmount = pact.pact_volume !== null && (measure === 'acts' || measure === row.measure);
  const unknown = pact.pact_left === null && !volumeGivesAmount && measure !== 'until paid';
  const left = pact.pact_left ?? granted;
  const status = pact.pact_status ?? 'open';
  const usedUp = measure === 'until paid' ? pact.pact_paid : left === 0;
  const served = usedUp || pact.pact_released;
  /** A pact costs its maker a die until both sides are done, whether or not Reputation has been rolled. */
  const maintained = status === 'open' && !(served && pact.pact_paid);
  return { measure, granted, left, unknown, status, usedUp, served, maintained };
}

/** A pact's state in a few words. */
export function describePact(pact: Pact): string {
  const { measure, left, unknown, status, served } = summaryOf(pact);
  if (status !== 'open') return status === 'broken' ? 'Broken' : 'Fulfilled';
  if (served) return pact.pact_paid ? 'Ready to fulfil' : 'Served, unpaid';
  if (unknown) return 'Say how much is left';
  return measure === 'until paid' ? 'Serves until paid' : `${amount(left, measure)} left`;
}

export const countMaintained = (pacts: Pact[], maker: Ref): number =>
  pacts.filter((pact) => pact.pact_maker === maker && summaryOf(pact).maintained).length;

function requireOpen(pact: Pact) {
  const now = summaryOf(pact);
  if (now.status !== 'open') refuse(`This pact is ${now.status}.`);
  return now;
}

function requireServing(pact: Pact) {
  const now = requireOpen(pact);
  if (now.served) refuse('The spirit’s service is over.');
  if (now.unknown) refuse('Say how much is left first.');
  return now;
}

function reduceService(pact: Pact, left: number, log: Log): void {
  pact.pact_left = left;
  log.detail`${left ? describePact(pact) : 'The spirit’s service is over'}.`;
}

/** Whether an ongoing effect has been charged for this scene already. */
export const isChargedFor = (pact: Pact, scene: string): boolean =>
  [pact.pact_scene, ...pact.pact_earlier_scenes].some(
    (charged) => charged !== '' && charged.toLowerCase() === scene.trim().toLowerCase(),
  );

/** For an ongoing effect, the reason is the scene in which it matters. */
export function useAct(pact: Pact, reason: string, ongoing: boolean, log: Log): void {
  const words = reason.trim();
  const { measure, left } = requireServing(pact);
  if (measure !== 'acts') refuse('This pact is for a time, so its acts aren’t counted.');
  if (!words) refuse(ongoing ? 'Name the scene.' : 'Say what the act is for.');
  if (ongoing && isChargedFor(pact, words)) return log.say`The ongoing effect goes on at no cost: ${words}`;
  if (ongoing && pact.pact_scene) pact.pact_earlier_scenes.push(pact.pact_scene);
  if (ongoing) pact.pact_scene = words;
  log.say`${ongoing ? 'An act for a scene of the ongoing effect' : 'An act'}: ${words}`;
  reduceService(pact, left - 1, log);
}

export function passTime(pact: Pact, time: number, log: Log): void {
  const { measure, left } = requireServing(pact);
  if (measure === 'acts' || measure === 'until paid') refuse('Time doesn’t wear this pact down.');
  log.say`Time passes: ${amount(checkWhole(time, 1, 999), measure)}.`;
  reduceService(pact, Math.max(0, left - time), log);
}

export function setLeft(pact: Pact, left: number, log: Log): void {
  const { measure, left: was, unknown } = requireOpen(pact);
  pact.pact_left = checkWhole(left, 0, 999);
  log.say`GM override: ${unknown ? '' : `${was} → `}${amount(left, measure)} left.`;
}

export function release(pact: Pact, released: boolean, log: Log): void {
  requireOpen(pact);
  pact.pact_released = released;
  log.say`${released ? 'The spirit’s side is done early' : 'The spirit serves again'}.`;
}

function closeIfSettled(pact: Pact, log: Log): void {
  if (!pact.pact_conduct || !pact.pact_paid) return;
  pact.pact_status = 'fulfilled';
  log.say`The pact is fulfilled.`;
}

export function markPaid(pact: Pact, paid: boolean, log: Log): void {
  requireOpen(pact);
  pact.pact_paid = paid;
  log.say`The offering is ${paid ? 'paid' : 'still owed'}.`;
  closeIfSettled(pact, log);
}

export function setReputation(maker: Pactmaker, wanted: number, log: Log): void {
  const was = maker.spirit_reputation;
  const now = (maker.spirit_reputation = clamp(wanted, -MAX_REPUTATION, MAX_REPUTATION));
  log.detail`Reputation ${now === was ? 'stays' : `${signed(was)} →`} ${signed(now)}, ${bandOf(now).name}.`;
}

/** The Reputation roll, with the GM's own pool or Tier where there is one. */
interface ReputationRoll {
  roll: RollInput;
  pool?: number | null;
  tier?: number | null;
}

/** Without a roll, the spirit was tricked or abused. */
export function fulfil(
  pact: Pact,
  maker: Pactmaker,
  reputationRoll: ReputationRoll | undefined,
  log: Log,
): void {
  const by = pact.pact_maker ?? '';
  if (!requireOpen(pact).served) refuse('The spirit’s service isn’t over yet.');
  if (pact.pact_conduct) refuse('A pact allows one Reputation roll.');
  if (reputationRoll) {
    const { roll, pool } = reputationRoll;
    const tier = reputationRoll.tier ?? pact.pact_tier ?? refuse('Give the spirit’s Tier first.');
    if ((pool ?? maker.cunning) === null) refuse(`Give ${nameOf(by)} a Cunning first.`);
    const { hits, wording } = readRoll(overridden(makerPool(maker), pool), roll);
    log.say`${who(by)} dealt honourably, and rolls ${wording} against Tier ${tier}.`;
    setReputation(maker, maker.spirit_reputation + Number(hits >= tier), log);
  } else log.say`${who(by)} tricked or abused the spirit, and gets no Reputation roll.`;
  pact.pact_conduct = reputationRoll ? 'honourable' : 'dishonourable';
  closeIfSettled(pact, log);
}

/** `loss` is 1, or more for a grave betrayal. `path` is the pact's note, which the stain links to. */
export function breakPact(pact: Pact, maker: Pactmaker, path: Ref, loss: number, log: Log): void {
  requireOpen(pact);
  checkWhole(loss, 1, 2 * MAX_REPUTATION);
  pact.pact_status = 'broken';
  pact.pact_left = 0;
  if (!maker.spirit_stains.includes(path)) maker.spirit_stains.push(path);
  log.say`${who(pact.pact_maker ?? '')} breaks the pact, and their name is stained for good.`;
  log.detail`${OUTCOMES.broken.text}`;
  setReputation(maker, maker.spirit_reputation - loss, log);
}
