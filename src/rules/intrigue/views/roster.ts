// Who is in the scene and how it stands, ready to show.
import { plainText } from '../../log';
import { nameOf, type Ref } from '../../ref';
import type { Total } from '../../total';
import { canAct, defendsFirst, upNext } from '../declare';
import type { Missing } from '../odds';
import { isTicked, offerText, takesWords } from '../offers';
import { CONTROL, falseTokensOf } from '../rounds';
import type { Row, StatusTable } from '../rows';
import {
  findSeat,
  playOf,
  sheetOf,
  type Offer,
  type Play,
  type Scene,
  type Seat,
  type Side,
  type Ticks,
} from '../scene';
import { faceNow, isWavering } from '../slights';
import { baseFace, isUnknown } from '../stats';
import { expiry, statusesOf } from '../statuses';
import { hasAudience, moodInWords } from '../steps';
import type { Command } from '../system';
import { tokensOf } from '../ties';

export interface StatusView extends Row {
  table: StatusTable;
  /** The GM can remove it with `removeStatus`. The rest come from the note. */
  held: boolean;
  source: Ref | null;
  about: Ref | null;
  /** Copies, for a status that stacks. */
  count: number;
  expiry: string;
}

export interface SeatView extends Pick<Seat, 'ref' | 'side' | 'lesser' | 'acted'> {
  player: boolean;
  hidden: boolean;
  slights: number;
  /** Face now and as the sheet gives it. When it is unknown, `missing` says what to ask for. */
  face: Total | undefined;
  baseFace: Total | undefined;
  missing: Missing | undefined;
  /** One more Slight would make them Falter. */
  nearFalter: boolean;
  wavering: boolean;
  canAct: boolean;
  up: boolean;
  sidelined: 'Faltered' | 'Rejoins next round' | null;
  statuses: StatusView[];
  /** Their tokens over people in the scene. */
  tokens: number;
}

function statusViews(play: Play, seat: Seat): StatusView[] {
  const held = seat.statuses.map((status): StatusView => {
    const row = play.book.statuses.need(status.id);
    const { id, name, text, table } = row;
    const { source, about } = status;
    return {
      id,
      name,
      text,
      table,
      held: true,
      source,
      about,
      count: row.stacks ? status.count : 1,
      expiry: expiry(row, status, play.scene.round),
    };
  });
  const lasting = statusesOf(play, seat.ref).flatMap(({ row: { id, name, text, table }, about, held }) =>
    held || table === 'terrains'
      ? []
      : { id, name, text, table, held: false, source: null, about, count: 1, expiry: 'lasting' },
  );
  return [...held, ...lasting];
}

const whoIsUp = (play: Play): Ref | null => {
  const { phase } = play.scene;
  return phase.name === 'choosing' ? (upNext(play)?.ref ?? null) : phase.turn.actor;
};

export function roster(scene: Scene): SeatView[] {
  const play = playOf(scene);
  const up = whoIsUp(play);
  return scene.seats.map((seat) => {
    const { ref, side, lesser, acted, sidelined } = seat;
    const sheet = sheetOf(play, ref);
    const [face, base] = [faceNow(play, ref), baseFace(play.book, sheet)];
    return {
      ref,
      side,
      lesser,
      acted,
      player: sheet.player,
      hidden: scene.hidden.includes(ref),
      slights: sheet.slights,
      face: isUnknown(face) ? undefined : face,
      baseFace: isUnknown(base) ? undefined : base,
      missing: isUnknown(face) ? { ref, stat: face.stat } : undefined,
      nearFalter: !sidelined && !isUnknown(face) && sheet.slights >= face.value,
      wavering: isWavering(play, ref),
      canAct: canAct(play, seat),
      up: ref === up,
      sidelined: sidelined && (sidelined.returning ? 'Rejoins next round' : 'Faltered'),
      statuses: statusViews(play, seat),
      tokens: tokensOf(sheet).filter(({ over }) => over !== ref && findSeat(play, over)).length,
    };
  });
}

export interface OfferView {
  id: string;
  text: string;
  ticked: boolean;
  /** `null` when it has no use for words. */
  words: string | null;
}

export const offerViews = (offers: Offer[], ticks: Ticks = {}): OfferView[] =>
  offers.map((offer) => ({
    id: offer.id,
    text: plainText(offerText(offer), nameOf),
    ticked: isTicked(offer, ticks),
    words: takesWords(offer.does) ? (ticks[offer.id]?.words ?? '') : null,
  }));

export interface StageView {
  round: number;
  /** Whose turn it is. `null` once everyone has acted, and the round can end. */
  up: Ref | null;
  /** It is still the moment to ask who Defends. */
  defendsFirst: boolean;
  terrain: Row | null;
  /** Each is `null` in a scene that doesn't use it. `swing` is what this round will add. */
  momentum: { value: number; swing: number; control: Side | null; threshold: number } | null;
  mood: { value: number; words: string } | null;
  /** Settled with `settleOffer`. */
  offers: OfferView[];
}

export function stage(scene: Scene): StageView {
  const play = playOf(scene);
  const { round, momentum, swing, control, mood } = scene;
  const contested = [0, 1].every((side) => scene.seats.some((seat) => seat.side === side));
  return {
    round,
    up: whoIsUp(play),
    defendsFirst: defendsFirst(play),
    terrain: scene.terrain ? play.book.terrains.need(scene.terrain) : null,
    momentum:
      play.book.settings.momentum && (contested || momentum)
        ? { value: momentum, swing, control, threshold: CONTROL }
        : null,
    mood: mood !== null && hasAudience(play) ? { value: mood, words: moodInWords(mood) } : null,
    offers: offerViews(scene.offers),
  };
}

/** Each false token, as the command that unravels it. Offer these when the scene is about to end. */
export const falseTokens = (scene: Scene) =>
  falseTokensOf(playOf(scene)).map((token) => ({ type: 'dropLeverage', ...token }) satisfies Command);
