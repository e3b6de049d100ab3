import type { Cards } from "../cards";
import type { Event } from "../protocol";
import { Name } from "../table/Name";
import { hasText, rich } from "../text";
import { Goods, HiddenGoods } from "../ui/Goods";
import { say } from "./play";

const SEATS = ["seat", "other", "giver", "taker"];

const shown = (cards: unknown, count: unknown) =>
  cards ? <Goods cards={cards as Cards} /> : <HiddenGoods count={Number(count ?? 0)} />;

/** The message is `PREFIX.KIND`, or `PREFIX.KIND.FACT` when an optional fact is known. */
export function worded(event: Event, prefix: string) {
  const known = Object.keys(event).filter((fact) => event[fact] !== null);
  const stem = `card_game.${prefix}.${event.kind}`;
  const seats = SEATS.map((fact) => [fact, <Name key={fact} seat={event[fact] as number} />]);
  return rich(known.map((fact) => `${stem}.${fact}`).find(hasText) ?? stem, {
    ...event,
    ...Object.fromEntries(seats),
    cards: shown(event.cards, event.count),
    back: shown(event.back, event.returned),
    piece: <b>{say(`piece.${event.piece}`)}</b>,
  });
}

export const cardLine = (event: Event) => worded(event, "event");
