import { expect, test } from "vitest";
import type { TableInfo } from "../../protocol";
import { follows, movedUp, shuffled } from "./room";

const seated = (...names: (string | null)[]) =>
  ({ seats: names.map((name) => ({ name, bot: null })) }) as TableInfo;

test("a seat moves up by one, and the first goes to the end", () => {
  expect([0, 1, 3].map((seat) => movedUp(4, seat))).toEqual([
    [1, 2, 3, 0],
    [1, 0, 2, 3],
    [0, 1, 3, 2],
  ]);
});

test("shuffles reach every order of the seats, and nothing else", () => {
  const orders = new Set(Array.from({ length: 1000 }, () => shuffled(3).join("")));
  expect([...orders].sort()).toEqual(["012", "021", "102", "120", "201", "210"]);
});

test("another order is noticed, and someone who came or left meanwhile is not taken for one", () => {
  const before = seated("Ann", "Bo", null);
  const kept = (...names: (string | null)[]) => follows(before, [2, 0, 1], seated(...names));
  expect([kept(null, "Ann", "Bo"), kept("Cy", "Ann", "Bo"), kept(null, "Ann", null)]).toEqual([
    true,
    true,
    true,
  ]);
  expect(kept(null, "Bo", "Ann")).toBe(false);
});
