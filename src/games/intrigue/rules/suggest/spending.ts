// The Bonds and tokens that someone could spend on their own turn.
import type { Ref } from '../../../../engine/ref';
import {
  barToLeverage,
  LEVERAGE_USES,
  leverageEffects,
  leveragePlan,
  type LeverageUse,
} from '../lasting/leverage';
import { tokensOf } from '../lasting/ties';
import { seatOf, sheetOf, type Play } from '../state';
import type { Command } from '../system';
import { abilityUses } from '../views/abilities';
import { actionsOf } from '../views/choosing';
import { bondSpends } from '../views/spends';
import { after, bestOf, isOpponent, type Mind, type Search } from './mind';
import { waysToBuy } from './shopping';
import { helpsOpponent, isGain, worthOf } from './worth';

export type Burn = Extract<Command, { type: 'spendLeverage' }>;

const isWithHidden = ({ scene }: Play, price: { bond: Ref } | { over: Ref }) =>
  scene.hidden.includes('bond' in price ? price.bond : price.over);

/** The token whose burning gains more than keeping it, if any. A false one goes first, since it won't last. */
export function* bestBurn(mind: Mind, play: Play): Search<Burn | undefined> {
  const { actor: holder } = mind;
  if (play.scene.hidden.includes(holder)) return undefined;
  const seat = seatOf(play, holder);
  const tokens = tokensOf(sheetOf(play, holder)).sort((a, b) => Number(a.fake) - Number(b.fake));
  const tried: { burn: Burn; value: number }[] = [];
  for (const { over, secret } of new Map(tokens.map((token) => [token.over, token])).values()) {
    if (!isOpponent(mind, over) || seatOf(play, over).sidelined || seat.sidelined) continue;
    const base = worthOf(mind, play);
    for (const use of Object.keys(LEVERAGE_USES) as LeverageUse[]) {
      if (barToLeverage(play, seat, over, use)) continue;
      const orders =
        use === 'effect'
          ? leverageEffects(play).flatMap((effect) =>
              waysToBuy(play, leveragePlan(holder, over, effect), effect, []).map((answers) => ({
                effect: effect.id,
                answers,
              })),
            )
          : [{}];
      for (const order of orders) {
        const burn: Burn = { type: 'spendLeverage', holder, over, secret, use, ...order };
        const then = after(play, burn);
        const value = worthOf(mind, then) - base;
        if (isGain(value) && !helpsOpponent(mind, play, then)) tried.push({ burn, value });
        yield;
      }
    }
  }
  return bestOf(tried)?.burn;
}

/** The least dear way to buy off a hesitation. Waiving it is the GM's to do. */
export const cheapestPayment = (mind: Mind, play: Play): Command | undefined =>
  bestOf(
    (actionsOf(play.scene, mind.actor).hesitation?.payments ?? []).flatMap(({ command }) =>
      command.type === 'payOff' && command.payment !== 'waive' && !isWithHidden(play, command.payment)
        ? { command, value: worthOf(mind, after(play, command)) }
        : [],
    ),
  )?.command;

/** The uses of their own Bonds whose moment is now. */
export const ownBondSpends = ({ actor }: Pick<Mind, 'actor'>, { scene }: Play) =>
  bondSpends(scene).flatMap(({ command }) =>
    command.holder === actor && !scene.hidden.includes(command.with) ? command : [],
  );

/** The abilities that they could use on their own roll now. */
export const ownAbilities = ({ actor }: Pick<Mind, 'actor'>, play: Play) =>
  sheetOf(play, actor).abilities.length
    ? abilityUses(play.scene).flatMap(({ bar, command }) => (!bar && command.holder === actor ? command : []))
    : [];
