import { expect, test } from "vitest";
import type { Event } from "../protocol";
import { cardsText } from "../text";
import { entriesOf, lineOf, type Painter } from "./lines";

const plain: Painter = {
  seat: (seat) => ["Ann", "Bo"][seat],
  cards: cardsText,
  hidden: (count) => `${count} hidden`,
  dice: String,
  piece: String,
  card: String,
  award: String,
  place: String,
  good: String,
  places: (ids) => ids.join(" and "),
  helper: String,
  token: String,
  guild: String,
  seats: (seats) => seats.map((seat) => ["Ann", "Bo"][seat]).join(" and "),
};
const theft = { kind: "stole", giver: 0, taker: 1, count: 1 };
const attack = { kind: "barbarians_attacked", strength: 3, heroes: [], losers: [] };
const offer = { kind: "offered", seat: 0, offer: 2, give: { ore: 1 }, want: { wool: 2 } };

test.each<[Event, string]>([
  [theft, "Bo stole 1 hidden from Ann"],
  [{ ...theft, cards: { ore: 1 } }, "Bo stole 1 ore from Ann"],
  [{ kind: "card_drawn", seat: 0 }, "Ann drew a development card"],
  [{ kind: "card_drawn", seat: 0, card: "knight" }, "Ann drew knight"],
  [{ ...offer, counters: null }, "Ann offered 1 ore for 2 wool"],
  [{ ...offer, counters: 0 }, "Ann countered with 1 ore for 2 wool"],
  [{ kind: "produced", giver: null, taker: 0, count: 2, cards: { ore: 2 } }, "Ann got 2 ore"],
  [{ kind: "token_drawn", seat: 0, deed: "gift" }, "Ann drew a token for the gift"],
  [{ kind: "token_drawn", seat: 0, deed: "road", token: "ship" }, "Ann drew a ship for the link"],
  [
    { kind: "hand_seen", seat: 0, other: 1, hand: { ore: 2, wool: 0 } },
    "Ann saw that Bo held 2 ore",
  ],
  [{ kind: "canal_joined", seat: 1, towns: ["A", "B"] }, "Bo linked A and B, for a canal tile"],
  [{ ...attack, defence: 0 }, "The barbarians attacked, 3 against 0, and took nothing"],
  [
    { ...attack, defence: 2, losers: [1] },
    "The barbarians won, 3 against 2! Bo must give up a city",
  ],
  [
    { ...attack, defence: 4, heroes: [0, 1], tied: true },
    "The barbarians were beaten, 4 against 3! Ann and Bo each draw a card",
  ],
  [{ kind: "exhausted" }, "Nothing is left to build, buy or play, so the most points win"],
])("words %j", (event, line) => {
  expect(lineOf(event, plain).join("")).toBe(line);
});

test("puts chat where it was said, and leaves out events with no message", () => {
  const events = [{ kind: "rolled" }, { kind: "paid" }, { kind: "built" }];
  const chat = [0, 2, 2, 3].map((after) => ({ seat: 0, text: "hi", after }));
  const keys = entriesOf(events, chat).map(({ key }) => key);
  expect(keys).toEqual(["chat 0", "event 0", "chat 1", "chat 2", "event 2", "chat 3"]);
});

test("makes one line of each player's discard", () => {
  const discard = (giver: number, good: string) => ({
    kind: "discarded",
    giver,
    cards: { [good]: 1 },
  });
  const events = [discard(0, "ore"), discard(0, "wool"), discard(0, "ore"), discard(1, "ore")];
  expect(entriesOf(events, [])).toMatchObject([
    { event: { giver: 0, cards: { ore: 2, wool: 1 } } },
    { event: { giver: 1, cards: { ore: 1 } } },
  ]);
});

test("makes one line of the unseen tokens that a link pays a player", () => {
  const draw = (seat: number) => ({ kind: "token_drawn", seat, deed: "road" });
  const seen = { ...draw(1), token: "ship" };
  const lines = entriesOf([seen, seen, draw(1), draw(0), draw(0), draw(0)], []).map(
    (entry) => "event" in entry && lineOf(entry.event, plain).join(""),
  );
  expect(lines).toEqual([
    "Bo drew a ship for the link",
    "Bo drew a ship for the link",
    "Bo drew a token for the link",
    "Ann drew 3 tokens for the link",
  ]);
});

test("the steps of one deed make one line", () => {
  const events = [
    { kind: "lifted", seat: 0, piece: "ship", at: "A1/E" },
    { kind: "moved", seat: 0, piece: "ship", at: "A2/E" },
    { kind: "discovered", seat: 0, at: "A3", terrain: "gold" },
    { kind: "numbered", seat: 0, at: "A3", number: 5 },
  ];
  expect(entriesOf(events, [])).toMatchObject([
    { event: { kind: "moved" } },
    { event: { kind: "discovered", number: 5 } },
  ]);
});

test("the event die joins its roll, and a player's activations join each other", () => {
  const activated = (seat: number) => ({ kind: "activated", seat });
  const events = [
    { kind: "rolled" },
    { kind: "event_rolled", face: "ship" },
    ...[0, 0, 1].map(activated),
  ];
  expect(entriesOf(events, [])).toMatchObject([
    { event: { kind: "rolled", face: "ship" } },
    { event: { seat: 0, count: 2 } },
    { event: { seat: 1 } },
  ]);
});
