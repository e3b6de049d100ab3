import { expect, test } from "vitest";
import type { Game } from "../../game";
import { attackOf } from "./attack";

const next = { distance: 7, strength: 3, contributions: [0, 0, 0], heroes: [], losers: [0, 1, 2] };
const lost = { strength: 3, contributions: [0, 1, 1], heroes: [], losers: [0] };
const won = { strength: 3, contributions: [0, 2, 2], heroes: [1, 2], losers: [] };
const drawn = { kind: "progress_drawn" };
const meter = (key: string, attack: object, ...since: object[]) =>
  attackOf({
    view: { barbarians: next, ask: { key } },
    events: [{ kind: "barbarians_attacked", ...attack }, ...since],
  } as unknown as Game);

test("the meter stays with an attack until its city is lost or its cards are drawn", () => {
  expect(meter("pillage", lost)).toEqual({ ...lost, distance: 0, landed: true });
  expect(meter("pick_deck", won, drawn)).toEqual({ ...won, distance: 0, landed: true });
});

test("it then forecasts the next, even when a treasure lets someone pick a deck", () => {
  expect(meter("act", lost)).toEqual({ ...next, landed: false });
  expect(meter("pick_deck", won, drawn, drawn)).toEqual({ ...next, landed: false });
});
