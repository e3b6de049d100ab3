import { expect, test } from "vitest";
import type { Layout } from "../../../protocol";
import { fitsBetterTurned, isTurned, turn } from "./turning";

const WIDE = { width: 2200, height: 1500 };
const TALL = { width: 1500, height: 2200 };
const ROUND = { width: 1030, height: 940 };

test.each([
  ["a wide board on a tall phone", WIDE, 390, 844, false, true],
  ["a wide board with the browser's bars showing", WIDE, 390, 664, false, true],
  ["a wide board that a bar of buttons leaves no height for", WIDE, 390, 664, true, false],
  ["a wide board sideways", WIDE, 800, 360, false, false],
  ["a tall board sideways", TALL, 800, 360, false, true],
  ["a tall board on a squat phone", TALL, 450, 620, false, false],
  ["a round island", ROUND, 390, 844, false, false],
])("%s", (_, land, width, height, hasBar, turned) => {
  expect(fitsBetterTurned(land, { width, height }, hasBar)).toBe(turned);
});

test("a turn lays a hex on its side, and turning back restores it", () => {
  const layout = {
    hexes: [{ id: "A1", x: 87, y: 100, sites: ["A1.N"] }],
    sites: [{ id: "A1.N", x: 87, y: 0 }],
    frame: [{ id: "A0", x: -87, y: 100 }],
  } as Layout;
  expect([isTurned(layout), isTurned(turn(layout))]).toEqual([false, true]);
  expect(turn(turn(layout), -1)).toEqual(layout);
});
