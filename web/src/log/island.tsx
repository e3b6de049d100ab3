import { Emblem, EventDie, FavourToken, HelperPortrait, PieceIcon, TreasureFace } from "../art";
import { landText, markName } from "../board/places";
import { spread } from "../cards";
import { CardArt } from "../dock/CardArt";
import { Faces } from "../dock/Dice";
import type { Event } from "../protocol";
import type { Game } from "../table/game";
import type { Sitting } from "../table/sitting";
import { worded } from "../table/worded";
import { listOf, listText, t } from "../text";
import { Goods, HiddenGoods } from "../ui/Goods";
import { SeatName } from "../ui/Seat";
import { contextOf } from "./context";
import { lineOf, type Painter } from "./lines";

const painterFor = ({ view, layout, nameOf }: Game): Painter => ({
  seat: (seat) => <SeatName seat={seat} name={nameOf(seat)} />,
  cards: (cards) => <Goods cards={cards} />,
  hidden: (count) => <HiddenGoods count={count} />,
  good: (good) => <Goods cards={{ [good]: 1 }} label={t(`good.${good}`)} />,
  dice: (dice) => (
    <span class="pictured" role="img" aria-label={listText(dice.map(String))}>
      <Faces dice={dice} />
    </span>
  ),
  piece: (kind, seat) => (
    <span class="pictured">
      {t(`piece.${kind}`)} <PieceIcon kind={kind} seat={seat} />
    </span>
  ),
  card: (kind) => (
    <b class="pictured">
      {t(`card.${kind}`)} <CardArt kind={kind} />
    </b>
  ),
  award: (award) => (
    <b class="pictured">
      {t(`source.${award}`)} <Emblem name={award} />
    </b>
  ),
  place: (id) => <b>{view.hexes[id] ? landText(view.hexes[id]) : (markName(layout, id) ?? id)}</b>,
  places: (ids) => <b>{listText(ids.map((id) => markName(layout, id) ?? id))}</b>,
  helper: (name) => (
    <b class="pictured">
      {t(`helper.${name}`)} <HelperPortrait name={name} />
    </b>
  ),
  token: (kind) => (
    <span class="pictured">
      {t(`token.${kind}`)} <FavourToken kind={kind} />
    </span>
  ),
  guild: (name) => <b>{t(`guild.${name}`)}</b>,
  terrain: (terrain) => <b>{t(`terrain.${terrain}`)}</b>,
  ground: (id) => <b>{t(`terrain.${view.hexes[id]?.terrain}`)}</b>,
  treasure: (face) => (
    <b class="pictured">
      {t(worded(`treasure.${face}`, layout))} <TreasureFace kind={face} />
    </b>
  ),
  seats: (seats) =>
    listOf(seats.map((seat) => <SeatName key={seat} seat={seat} name={nameOf(seat)} />)),
  track: (track) => (
    <b class="pictured">
      {t(`track.${track}`)} <Emblem name={`track_${track}`} />
    </b>
  ),
  eventDie: (face) => (
    <span class="pictured" role="img" aria-label={t("dice.event", { face })}>
      <EventDie face={face} />
    </span>
  ),
  progress: (cards) => <b>{listText(spread(cards).map((kind) => t(`card.${kind}`)))}</b>,
  numbers: (numbers) => <b>{listText(numbers.map(String))}</b>,
});

export function islandLine(event: Event, sitting: Sitting) {
  const game = sitting as Game;
  return lineOf({ ...event, ...contextOf(event, game) }, painterFor(game));
}
