import { expect, test } from "vitest";
import { testGame } from "../../registry/testGame";
import { questionOf } from "./question";

const asked = (key: string, params: object, pieces: string[] = [], coastal_start = "required") =>
  questionOf(
    testGame({
      view: { ask: { key, params } },
      rules: { coastal_start },
      choices: pieces.map((piece) => ({ key: `place_${piece}`, closed: null })),
    }),
  );

test("a founder is warned of the coast, and told why only the coast is left", () => {
  expect(asked("found_settlement", { round: 1, rounds: 3, condition: "coast" })).toBe(
    "Place a settlement (1 of 3). One of the 3 must be on the coast",
  );
  expect(asked("found_city", { round: 3, rounds: 3, condition: "coast" })).toBe(
    "Place this city on the coast: one building must start there",
  );
  expect(asked("found_city", { round: 3, rounds: 3 })).toBeNull();
});

test("a road or a ship is asked for only where either will do", () => {
  expect(asked("found_road_or_ship", {}, ["road", "ship"])).toBeNull();
  expect(asked("found_road_or_ship", {}, ["road"])).toBe("Place a road beside it");
  expect(asked("found_road_or_ship", {}, ["ship"], "with-ship")).toMatch(/^Place a ship: .* coast/);
  expect(asked("free_road_or_ship", { left: 2 }, ["ship"])).toBe("Place a free ship (2 to go)");
});
