import type { ComponentChild } from "preact";
import type { ChatLine, IslandEvent } from "../../../protocol";
import type { Cards } from "../../../shared/cards";
import { sum, total } from "../../../shared/cards";
import type { Values } from "../../../shared/text";
import { hasText, keyOf, rich } from "../../../shared/text";
import type { None, WithoutLine } from "../../../shared/text/keys";
import type { Facts } from "../../../table/log/entries";
import { entriesOf } from "../../../table/log/entries";
import { allScenarios } from "../slots";

/** Cards that move one at a time, as in a discard, read better as one movement. */
function joinedCards(earlier: Facts, later: Facts): Facts | null {
  const alike = ["kind", "giver", "taker", "cause"].every((fact) => earlier[fact] === later[fact]);
  if (!alike || !earlier.cards || !later.cards || later.back) return null;
  const cards = sum(earlier.cards as Cards, later.cards as Cards);
  return { ...later, cards, count: total(cards) };
}

function joined(earlier: Facts, later: Facts) {
  if (earlier.kind === "lifted" && later.kind === "moved") return later;
  const own = allScenarios().map((scenario) => scenario.join?.(earlier, later));
  return joinedCards(earlier, later) ?? (own.find(Boolean) || null);
}

/** An event that names a place keeps its position, so that its line can look back to that time. */
const dated = (event: Facts, order: number) => (event.at ? { ...event, order } : event);

export const islandEntries = (events: Facts[], chat: ChatLine[]) =>
  entriesOf(events.map(dated), chat, "event", joined);

/** How a line shows the facts of an event. */
export interface Painting {
  fact(name: string, value: unknown): unknown;
  /** Cards whose kinds the reader may not see. */
  hidden(count: number): ComponentChild;
}

/** The message is `event.KIND`, unless there is one for its cause or for a fact that is known. */
export function lineOf(event: Facts, paint: Painting) {
  const values: Values = {};
  const stem = `event.${event.kind}` as const;
  let key = [`${stem}.${event.cause}`].find(hasText) ?? keyOf(stem);
  if (typeof event.count === "number" && !event.cards) values.cards = paint.hidden(event.count);
  for (const [fact, value] of Object.entries(event)) {
    if (value === null || (Array.isArray(value) && value.length === 0)) continue;
    values[fact] = paint.fact(fact, value);
    key = [`${stem}.${fact}`].find(hasText) ?? key;
  }
  return rich(key, values);
}

/** The kinds of event that are meant to have no line. A scenario may add its own. */
export interface SilentEvents {
  /** What was bought has a line already. */
  paid: true;
}

export type EveryEventHasALine = None<
  WithoutLine<Exclude<IslandEvent["kind"], keyof SilentEvents>, "event">
>;
