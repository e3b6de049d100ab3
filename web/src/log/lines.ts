import type { ComponentChild } from "preact";
import { type Cards, sum, total } from "../cards";
import type { ChatLine, Event } from "../protocol";
import { hasText, rich } from "../text";

export type Entry = { key: string; event: Event } | { key: string; said: ChatLine };

/** How each sort of fact is shown. */
export interface Painter {
  seat(seat: number): ComponentChild;
  cards(cards: Cards): ComponentChild;
  hidden(count: number): ComponentChild;
  dice(dice: number[]): ComponentChild;
  piece(kind: string, seat: number): ComponentChild;
  card(kind: string): ComponentChild;
  award(award: string): ComponentChild;
  place(id: string): ComponentChild;
  good(good: string): ComponentChild;
  places(ids: string[]): ComponentChild;
  helper(name: string): ComponentChild;
  token(kind: string): ComponentChild;
  guild(name: string): ComponentChild;
  terrain(terrain: string): ComponentChild;
  /** A hex by its terrain alone, where its number changes. */
  ground(id: string): ComponentChild;
  treasure(face: string): ComponentChild;
  seats(seats: number[]): ComponentChild;
  track(track: string): ComponentChild;
  eventDie(face: string): ComponentChild;
  progress(cards: Cards): ComponentChild;
  numbers(numbers: number[]): ComponentChild;
}

const SORTS: Record<string, keyof Painter> = {
  seat: "seat",
  other: "seat",
  giver: "seat",
  taker: "seat",
  cards: "cards",
  back: "cards",
  give: "cards",
  want: "cards",
  dice: "dice",
  piece: "piece",
  card: "card",
  award: "award",
  at: "place",
  good: "good",
  hand: "cards",
  town: "place",
  towns: "places",
  helper: "helper",
  returned: "helper",
  token: "token",
  guild: "guild",
  terrain: "terrain",
  ground: "ground",
  source: "ground",
  treasure: "treasure",
  seats: "seats",
  heroes: "seats",
  losers: "seats",
  track: "track",
  deck: "track",
  face: "eventDie",
  progress: "progress",
  numbers: "numbers",
};

/** A link pays several tokens, and to those who cannot see them the draws are all alike. */
function joinedDraws(earlier: Event, later: Event): Event | null {
  const unseen = ({ kind, deed, token }: Event) =>
    kind === "token_drawn" && deed === "road" && !token;
  if (!unseen(earlier) || !unseen(later) || earlier.seat !== later.seat) return null;
  return { ...later, count: Number(earlier.count ?? 1) + 1 };
}

/** Cards that move one at a time, as in a discard, read better as one movement. */
function joined(earlier: Event, later: Event): Event | null {
  const alike = ["kind", "giver", "taker", "cause"].every((fact) => earlier[fact] === later[fact]);
  if (!alike || !earlier.cards || !later.cards || later.back) return null;
  const cards = sum(earlier.cards as Cards, later.cards as Cards);
  return { ...later, cards, count: total(cards) };
}

/** Two steps of one deed: a piece lifted and put down, a hex found and numbered, a chest opened. */
function joinedSteps(earlier: Event, later: Event): Event | null {
  const steps = `${earlier.kind} ${later.kind}`;
  if (steps === "lifted moved" || steps === "treasure_found treasure_used") return later;
  if (steps === "rolled event_rolled") return { ...earlier, face: later.face };
  if (steps === "activated activated" && earlier.seat === later.seat) {
    return { ...later, count: Number(earlier.count ?? 1) + 1 };
  }
  const numbered = steps === "discovered numbered" && earlier.at === later.at;
  return numbered ? { ...earlier, number: later.number } : null;
}

const joinedOnIsland = (earlier: Event, later: Event) =>
  joined(earlier, later) ?? joinedDraws(earlier, later) ?? joinedSteps(earlier, later);

/** The events that have a message `PREFIX.KIND`, with the chat between them where it was said. */
export function entriesOf(
  events: Event[],
  chat: ChatLine[],
  prefix = "event",
  join: (earlier: Event, later: Event) => Event | null = joinedOnIsland,
): Entry[] {
  const happened: { key: string; order: number; event: Event }[] = [];
  for (const [order, event] of events.entries()) {
    if (!hasText(`${prefix}.${event.kind}`)) continue;
    const last = happened.at(-1);
    const both = last && join(last.event, event);
    if (both) happened.pop();
    happened.push({ key: `event ${order}`, order, event: both ?? event });
  }
  const said = chat.map((line, index) => ({
    key: `chat ${index}`,
    order: line.after - 0.5,
    said: line,
  }));
  return [...happened, ...said].sort((a, b) => a.order - b.order);
}

/** The message is `event.KIND`, unless there is one for its cause or for a fact that is known. */
export function lineOf(event: Event, painter: Painter) {
  const values: Record<string, unknown> = {};
  let key = `event.${event.kind}`;
  if (hasText(`${key}.${event.cause}`)) key = `${key}.${event.cause}`;
  if (typeof event.count === "number" && !event.cards) values.cards = painter.hidden(event.count);
  for (const [fact, value] of Object.entries(event)) {
    if (value === null || (Array.isArray(value) && value.length === 0)) continue;
    const sort = SORTS[fact];
    values[fact] = sort ? painter[sort](value as never, event.seat as number) : value;
    if (hasText(`event.${event.kind}.${fact}`)) key = `event.${event.kind}.${fact}`;
  }
  return rich(key, values);
}
