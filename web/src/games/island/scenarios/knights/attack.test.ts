import { expect, test } from "vitest";
import type { Game } from "../../game";
import { attackOf } from "./attack";

const next = { distance: 7, strength: 3, contributions: [0, 0, 0], heroes: [], losers: [0, 1, 2] };
const landed = { strength: 3, contributions: [0, 1, 1], heroes: [], losers: [0] };
const asking = (key: string) =>
  ({
    view: { barbarians: next, ask: { key } },
    events: [{ kind: "barbarians_attacked", ...landed }],
  }) as unknown as Game;

test.each(["pillage", "pick_deck"])("the meter stays with an attack during %s", (key) => {
  expect(attackOf(asking(key))).toEqual({ ...landed, distance: 0, landed: true });
});

test("once the attack is settled the meter forecasts the next", () => {
  expect(attackOf(asking("act"))).toEqual({ ...next, landed: false });
});
