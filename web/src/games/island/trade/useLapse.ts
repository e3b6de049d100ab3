import type { Offer } from "../../../protocol";
import { covers, holdings } from "../../../shared/cards";
import { useAutoAnswer } from "../../../table/useAutoAnswer";
import { useGame } from "../game";

/** Long enough to read the offer and reach for "Counter". */
const GRACE_MS = { slow: 6000, normal: 4000, fast: 2500 };

/** A bot waits for my answer, so an offer that I cannot pay is soon declined for me. Gives the wait. */
export function useLapse(offer: Offer, decline: string | undefined) {
  const { view, table, intent, seat } = useGame();
  const awaited = offer.answers[seat ?? -1] === "waiting" && table.seats[offer.maker]?.bot;
  // A counter-offer answers my own offer, and I may want to go on haggling.
  const idle = offer.counters === null && intent?.kind !== "trade";
  const hopeless = awaited && idle && !covers(holdings(view.me), offer.want);
  const wait = GRACE_MS[table.pace];
  return useAutoAnswer(hopeless ? decline : undefined, wait) ? wait : null;
}
