import type { Cards } from "../../shared/cards";
import { hasText, keyOf, rich } from "../../shared/text";
import { HiddenGoods } from "../../shared/ui/Goods";
import type { Facts } from "../../table/log/entries";
import { Name } from "../../table/Name";
import { Handled } from "./Cards";
import { say } from "./play";

const SEATS = ["seat", "other", "giver", "taker"];

const shown = (cards: unknown, count: unknown) =>
  cards ? <Handled cards={cards as Cards} /> : <HiddenGoods count={Number(count ?? 0)} />;

/** The message is `PREFIX.KIND`, or `PREFIX.KIND.FACT` when an optional fact is known. */
export function worded(event: Facts, prefix: "event" | "news") {
  const known = Object.keys(event).filter((fact) => event[fact] !== null);
  const stem = keyOf(`card_game.${prefix}.${event.kind}`);
  const seats = SEATS.map((fact) => [fact, <Name key={fact} seat={event[fact] as number} />]);
  return rich(known.map((fact) => `${stem}.${fact}`).find(hasText) ?? stem, {
    ...event,
    ...Object.fromEntries(seats),
    cards: shown(event.cards, event.count),
    back: shown(event.back, event.returned),
    piece: <b>{say(`piece.${event.piece}`)}</b>,
  });
}

export const cardLine = (event: Facts) => worded(event, "event");
