import type { ComponentChild } from "preact";
import { Emblem, PieceIcon } from "../../../shared/art";
import type { Cards } from "../../../shared/cards";
import { listOf, listText, t } from "../../../shared/text";
import { Goods } from "../../../shared/ui/Goods";
import { SeatName } from "../../../shared/ui/Seat";
import type { Facts } from "../../../table/log/entries";
import { landText, markName } from "../board/places";
import { CardArt } from "../dock/CardArt";
import { Faces } from "../dock/Faces";
import type { Game } from "../game";
import type { Painter } from "../scenario";
import { withAny } from "../trade/draft";
import { landAt } from "./past";

/** A name with its picture. */
export const pictured = (name: string, art: ComponentChild) => (
  <b class="pictured">
    {name} {art}
  </b>
);

const paintSeat = (seat: number, { nameOf }: Game) => (
  <SeatName key={seat} seat={seat} name={nameOf(seat)} />
);

export const paintSeats = (seats: number[], game: Game) =>
  listOf(seats.map((seat) => paintSeat(seat, game)));

const paintCards = (cards: Cards) => <Goods cards={cards} />;

export function paintPlace(id: string, game: Game, event: Facts) {
  const land = landAt(game, id, event);
  return <b>{land ? landText(land) : (markName(game.layout, id) ?? id)}</b>;
}

/** A hex by its terrain alone, for where its number changes. */
const paintGround = (id: string, game: Game, event: Facts) => (
  <b>{t(`terrain.${landAt(game, id, event)?.terrain}`)}</b>
);

/** By the name of a fact. One that has no painter here or in a scenario is shown as it is. */
export const PAINTERS: Record<string, Painter> = {
  seat: paintSeat,
  other: paintSeat,
  giver: paintSeat,
  taker: paintSeat,
  to: paintSeat,
  seats: paintSeats,
  cards: paintCards,
  back: paintCards,
  give: (cards: Cards, _, { give_any }) => paintCards(withAny(cards, Number(give_any))),
  want: (cards: Cards, _, { want_any }) => paintCards(withAny(cards, Number(want_any))),
  hand: paintCards,
  at: paintPlace,
  ground: paintGround,
  source: paintGround,
  good: (good: string) => <Goods cards={{ [good]: 1 }} label={t(`good.${good}`)} />,
  dice: (dice: number[]) => (
    <span class="pictured" role="img" aria-label={listText(dice.map(String))}>
      <Faces dice={dice} />
    </span>
  ),
  piece: (kind: string, _, { seat }) => (
    <span class="pictured">
      {t(`piece.${kind}`)} <PieceIcon kind={kind} seat={seat as number} />
    </span>
  ),
  card: (kind: string) => pictured(t(`card.${kind}`), <CardArt kind={kind} />),
  award: (award: string) => pictured(t(`source.${award}`), <Emblem name={award} />),
  terrain: (terrain: string) => <b>{t(`terrain.${terrain}`)}</b>,
};
