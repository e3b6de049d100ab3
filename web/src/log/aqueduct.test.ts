import { expect, test } from "vitest";
import type { Event, View } from "../protocol";
import { byAqueduct } from "./aqueduct";

const hexes = { a: { terrain: "gold", number: 4 } } as unknown as View["hexes"];
const science = { kind: "improved", seat: 1, track: "science", level: 3 };
const roll = (total: number) => ({ kind: "rolled", total });

test.each<[string, Event[], boolean]>([
  ["a roll that paid others", [science, roll(8), { kind: "produced", taker: 0 }], true],
  ["a roll that paid its owner", [science, roll(8), { kind: "produced", taker: 1 }], false],
  ["a second taking", [science, roll(8), { kind: "took", taker: 1 }], false],
  ["a helper", [science, roll(8), { kind: "helper_used", seat: 1 }], false],
  ["a seven", [science, roll(7)], false],
  ["a gold field's number", [science, roll(4)], false],
  ["too little science", [{ ...science, level: 2 }, roll(8)], false],
  ["science gained since the roll", [roll(8), science], false],
])("after %s", (_, before, expected) => {
  const took = { kind: "took", taker: 1 };
  expect(byAqueduct(took, [...before, took], hexes)).toBe(expected);
});
