import { type Cards, spread } from "../cards";
import { Air } from "../motion/Air";
import type { Event } from "../protocol";
import { usePlay } from "./play";

/** The pile that stands in for a missing giver or taker. */
const PILES: Record<string, string> = {
  drew: "deck",
  discarded: "discards",
  paid: "discards",
  took_from_market: "market",
  gave_to_market: "market",
};

function routesOf({ kind, giver, taker, count, cards, good }: Event, me: number | null) {
  if (kind === "stocked") return [{ good: String(good), from: "deck", to: "market" }];
  if (!count) return [];
  const anchor = (seat: unknown) =>
    seat === null ? PILES[kind] : seat === me ? "hand" : `seat:${seat}`;
  const goods = cards ? spread(cards as Cards) : [null];
  return goods.map((each) => ({ good: each, from: anchor(giver), to: anchor(taker) }));
}

export function Flights() {
  const { events, liveFrom, seat } = usePlay();
  return <Air {...{ events, liveFrom }} routesOf={(event) => routesOf(event, seat)} />;
}
