import { expect, test } from "vitest";
import { testGame } from "../../registry/testGame";
import { oddsOf, stopFace } from "./campaign";

test("an attack is won by the faces below the number of warships", () => {
  expect(oddsOf(4)).toEqual({ win: [1, 2, 3], tie: [4], lose: [5, 6] });
  expect(oddsOf(0)).toEqual({ win: [], tie: [], lose: [1, 2, 3, 4, 5, 6] });
  expect(oddsOf(7)).toEqual({ win: [1, 2, 3, 4, 5, 6], tie: [], lose: [] });
});

test("the fleet's next stops go round its course, until it has left", () => {
  const fleet = [..."ABCDEFGH"];
  const faces = (at: string | null) => {
    const game = testGame({ layout: { rules: { fleet } }, view: { fleet: at } });
    return fleet.map((hex) => stopFace(game, hex) ?? 0);
  };
  expect(faces("F")).toEqual([3, 4, 5, 6, 0, 0, 1, 2]);
  expect(faces(null)).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
});
