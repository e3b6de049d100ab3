import type { Event, View } from "../protocol";

const AQUEDUCT_LEVEL = 3;

/**
 * Whether a card taken from the bank was the Aqueduct's. The event names no cause, but the Aqueduct
 * is the first thing to pay its owner after a roll that did not. When the roll may have struck gold,
 * the two cannot be told apart, and the answer is no.
 */
export function byAqueduct(took: Event, events: Event[], hexes: View["hexes"]) {
  // A line that joins several takings is not among the events, and gets no cause.
  const before = events.slice(0, Math.max(0, events.indexOf(took)));
  const at = before.findLastIndex(({ kind }) => kind === "rolled");
  const total = before[at]?.total;
  if (at < 0 || total === 7) return false;
  const owned = before
    .slice(0, at)
    .some(
      ({ kind, seat, track, level }) =>
        kind === "improved" &&
        seat === took.taker &&
        track === "science" &&
        Number(level) >= AQUEDUCT_LEVEL,
    );
  const paid = before
    .slice(at)
    .some(({ kind, taker }) => (kind === "produced" || kind === "took") && taker === took.taker);
  const helped = before.at(-1)?.kind === "helper_used";
  const gold = Object.values(hexes).some((hex) => hex.terrain === "gold" && hex.number === total);
  return owned && !paid && !helped && !gold;
}
