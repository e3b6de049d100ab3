import type { VNode } from "preact";
import { expect, test } from "vitest";
import type { Facts } from "../../../table/log/entries";
import { islandLine } from "../log/islandLine";
import { islandEntries } from "../log/lines";
import { testGame } from "../registry/testGame";

/** The bold words of each line about a hex, on a board that now has hills 5, forest 9 and sea. */
function places(scenarios: string[], events: Facts[], view = {}) {
  const game = testGame({ layout: { scenarios }, events, view });
  return islandEntries(events, [])
    .flatMap((entry) => ("event" in entry && entry.event.at ? islandLine(entry.event, game) : []))
    .flatMap((part) => ((part as VNode).type === "b" ? (part as VNode).props.children : []));
}

const robbed = (at: string) => ({ kind: "robber_moved", seat: 0, at });
const swap = (...numbers: number[]) => ({ kind: "numbers_swapped", hexes: ["A1", "A2"], numbers });

test("a line keeps the number that the Inventor later took away", () => {
  const events = [robbed("A1"), swap(9, 5), robbed("A1"), swap(5, 9), robbed("A1")];
  expect(places(["knights"], events)).toEqual(["hills 5", "hills 9", "hills 5"]);
});

test("a line keeps the number that later went to new land", () => {
  const moved = { kind: "number_moved", seat: 0, source: "A1", at: "A2", number: 9 };
  const hexes = { A1: { terrain: "hills", number: null }, A2: { terrain: "forest", number: 9 } };
  const events = [robbed("A1"), robbed("A2"), moved, robbed("A1")];
  const named = places(["greater_catan"], events, { hexes });
  expect(named).toEqual(["hills 9", "forest", "hills", "forest", "hills"]);
});

test("a line knows nothing of what fog or a stack of numbers hid at the time", () => {
  const found = { kind: "discovered", seat: 0, at: "A2", terrain: "forest" };
  const numbered = { kind: "numbered", seat: 0, at: "A2", number: 9 };
  const blocked = { kind: "blocked", at: "A2" };
  const named = places(["seafarers"], [blocked, found, blocked, numbered, blocked]);
  expect(named).toEqual(["fog", "forest", "forest", "forest", "forest 9"]);
});

test("a line keeps the desert that the canal later flooded", () => {
  const events = [robbed("A3"), { kind: "canal_finished" }];
  expect(places(["great_canal"], events, { canal: { course: ["A3"] } })).toEqual(["desert"]);
});
