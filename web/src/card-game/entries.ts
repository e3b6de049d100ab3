import { type Cards, sum } from "../cards";
import { entriesOf } from "../log/lines";
import type { ChatLine, Event } from "../protocol";

const EXCHANGES = ["pulled gave_back", "took_from_market gave_to_market"];

const together = (a: unknown, b: unknown) => (b ? sum((a ?? {}) as Cards, b as Cards) : undefined);

/** Cards move one at a time, but a whole exchange or draw reads better as one line. */
export function joined(earlier: Event, later: Event): Event | null {
  const steps = `${earlier.kind} ${later.kind}`;
  if (steps === "dealt dealt") return later;
  if (steps === "paid built") return { ...later, cards: earlier.cards };
  if (EXCHANGES.includes(steps)) {
    const returned = Number(earlier.returned ?? 0) + 1;
    return { ...earlier, returned, back: together(earlier.back, later.cards) };
  }
  const alike = ["kind", "giver", "taker"].every((fact) => earlier[fact] === later[fact]);
  if (!alike || !later.count || earlier.returned) return null;
  const count = Number(earlier.count) + Number(later.count);
  return { ...later, count, cards: together(earlier.cards, later.cards) };
}

export function cardEntries(events: Event[], chat: ChatLine[]) {
  const start = events.findIndex(({ kind }) => kind === "turn_began");
  const retold = events.map((event, index) => {
    if (index < start) return { kind: "dealt" };
    if (event.kind !== "stocked") return event;
    return { kind: "stocked", count: 1, cards: { [String(event.good)]: 1 } };
  });
  return entriesOf(retold, chat, "card_game.event", joined);
}
