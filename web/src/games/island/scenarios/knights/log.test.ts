import "../../registry/table";
import { expect, test } from "vitest";
import type { Facts } from "../../../../table/log/entries";
import { rollsIn, tallyOf } from "../../../../table/results/rolls";
import { islandEntries } from "../../log/lines";
import { plainLine } from "../../log/plainLine";
import { setsDice } from "./log";

const attack = { kind: "barbarians_attacked", strength: 3, heroes: [], losers: [] };

test.each<[Facts, string]>([
  [{ ...attack, defence: 0 }, "The barbarians attacked, 3 against 0, and took nothing"],
  [
    { ...attack, defence: 2, losers: [1] },
    "The barbarians won, 3 against 2! Bo must give up a city",
  ],
  [
    { ...attack, defence: 4, heroes: [0, 1], tied: true },
    "The barbarians were beaten, 4 against 3! Ann and Bo each draw a card",
  ],
])("words %j", (event, line) => {
  expect(plainLine(event)).toBe(line);
});

test("the event die joins its roll, and a player's activations join each other", () => {
  const activated = (seat: number) => ({ kind: "activated", seat });
  const events = [
    { kind: "rolled" },
    { kind: "event_rolled", face: "ship" },
    ...[0, 0, 1].map(activated),
  ];
  expect(islandEntries(events, [])).toMatchObject([
    { event: { kind: "rolled", face: "ship" } },
    { event: { seat: 0, count: 2 } },
    { event: { seat: 1 } },
  ]);
});

test("dice that the Alchemist set do not pass as luck", () => {
  const rolls = rollsIn(
    [
      { kind: "rolled_for_start", dice: [4, 4] },
      { kind: "rolled", total: 8 },
      { kind: "progress_played", card: "alchemist" },
      { kind: "rolled", total: 12 },
      { kind: "progress_played", card: "smith" },
      { kind: "turn_began" },
      { kind: "rolled", total: 8 },
    ],
    setsDice,
  );
  expect(rolls.map(({ set }) => set)).toEqual([false, true, false]);
  expect(tallyOf(rolls).filter(({ count }) => count > 0)).toEqual([
    { name: "8", count: 2, expected: 10 / 36 },
  ]);
});
