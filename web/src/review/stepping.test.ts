import { expect, test } from "vitest";
import type { Mistake } from "../protocol";
import { mistakeStops, nearest, turnStops } from "./stepping";

test("a step back from the middle of a turn goes to its start, and the next to the turn before", () => {
  const stops = turnStops([0, 0, 1, 1, 1, 2, 2].map((turn) => ({ turn, events: 0 })));
  expect(stops).toEqual([0, 2, 5, 6]);
  expect([nearest(stops, 4, -1), nearest(stops, 2, -1)]).toEqual([2, 0]);
  expect([nearest(stops, 2, 1), nearest(stops, 6, 1)]).toEqual([5, undefined]);
});

test("a player steps through their own mistakes, and anyone else through all", () => {
  const mistakes = [0, 1, 0].map((seat, move) => ({ seat, move }) as Mistake);
  expect(mistakeStops(mistakes, 0)).toEqual([0, 2]);
  expect(mistakeStops(mistakes, 2)).toEqual([0, 1, 2]);
});
