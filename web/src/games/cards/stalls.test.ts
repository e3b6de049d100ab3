import { expect, test } from "vitest";
import { restocked } from "./stalls";

const BEFORE = ["brick", "wool", "wool", "wool", "ore"];

test("a card that is left in the market takes the place of the one that was picked", () => {
  const market = { lumber: 1, brick: 1, wool: 2, ore: 1 };
  expect(restocked(BEFORE, market, [2])).toEqual(["brick", "wool", "lumber", "wool", "ore"]);
});

test("a place stays empty until a card is left there", () => {
  const taken = restocked(BEFORE, { wool: 3, ore: 1 }, []);
  expect(taken).toEqual([null, "wool", "wool", "wool", "ore"]);
  expect(restocked(taken, { wool: 3, ore: 2 }, [])).toEqual(["ore", "wool", "wool", "wool", "ore"]);
});
