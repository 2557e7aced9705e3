// What a choice would bring: whom to aim at, what lies between the two, and what the roll could buy.
import type { Ref } from '../../../../engine/ref';
import { statusesIn } from '../effects/verbs';
import { tokensOf } from '../lasting/ties';
import type { Action } from '../rows';
import { rulebook, type Rulebook } from '../rulebook';
import { playOf, seatOf, sheetOf, type Scene } from '../state';
import { turnOf } from '../turn/declare';
import { menuOf } from '../turn/purchases';
import { chanceOf, chanceToAfford, preview, type OddsView } from './choosing';

/** Those on another side. Where there is no other side, everyone else. */
export function opponentsOf(scene: Scene, actor: Ref): Ref[] {
  const { side } = seatOf(playOf(scene), actor);
  const across = scene.seats.filter((seat) => seat.side !== side);
  return (across.length ? across : scene.seats).flatMap(({ ref }) => (ref === actor ? [] : ref));
}

export const likelyTargetOf = (scene: Scene, actor: Ref): Ref | null =>
  turnOf(playOf(scene), {
    actor,
    action: 'engage',
    approach: rulebook(scene.rules).approachesTo('engage')[0]?.id,
  }).target;

/** The open approach that is likeliest to land. Only an Engage has one. */
export function bestChance(scene: Scene, actor: Ref, action: Action, target: Ref) {
  if (action !== 'engage') return undefined;
  return rulebook(scene.rules)
    .approachesTo(action)
    .flatMap(({ id: approach }) => {
      const { name, odds, bar } = preview(scene, { actor, action, approach, target });
      return bar || odds?.chance == null ? [] : { name, chance: odds.chance };
    })
    .sort((a, b) => b.chance - a.chance)[0];
}

/** What each of two people holds over the other, leaving out whoever holds nothing. */
export function tiesBetween(scene: Scene, one: Ref, other: Ref) {
  const ties = (holder: Ref, over: Ref) => {
    const sheet = sheetOf(playOf(scene), holder);
    const bond = sheet.bonds[over]?.rating ? sheet.bonds[over] : undefined;
    const tokens = tokensOf(sheet).filter((token) => token.over === over);
    return bond || tokens.length ? [{ holder, over, bond, tokens }] : [];
  };
  return [...ties(one, other), ...ties(other, one)];
}

/** What the conditions that an effect names do. */
export function explainEffect(book: Rulebook, effect: string): string {
  const { does, text } = book.effects.need(effect);
  return does
    .flatMap(statusesIn)
    .map((id) => book.statuses.need(id))
    .filter(({ name }) => text.includes(name))
    .map((row) => `${row.name}: ${row.text}`)
    .join(' ');
}

/** What the declared roll could buy, each with the exact chance that it pays. */
export function prospects(scene: Scene, odds: OddsView) {
  const play = playOf(scene);
  const { phase } = scene;
  return (phase.name === 'choosing' ? [] : menuOf(play, phase.turn)).map((effect) => ({
    ...effect,
    explained: explainEffect(play.book, effect.id),
    chance: Math.min(chanceToAfford(play.book, odds, effect), chanceOf(odds, effect.successes ?? 0)),
  }));
}
