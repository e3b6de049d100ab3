import { type Cards, sum } from "../cards";
import type { Event } from "../protocol";
import type { Play } from "./play";

/** The cards that I have just been handed, as long as nothing else has touched my hand. */
export function justGot({ events, seat }: Play) {
  const touches = ({ giver, taker }: Event) => giver === seat || taker === seat;
  const end = events.findLastIndex(touches);
  const last = events[end];
  let cards: Cards = {};
  for (let n = end; events[n]?.kind === last?.kind && events[n]?.taker === seat; n--) {
    cards = sum(cards, events[n]?.cards as Cards);
  }
  return { cards, pulled: last?.kind === "pulled" };
}
