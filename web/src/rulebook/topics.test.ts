import { expect, test } from "vitest";
import type { TableInfo } from "../protocol";
import { about } from "../shared/rules";
import { resolved, rulesAt } from "./topics";

const at = (family: string | undefined, scenarios: string[] = [], table = {}) => ({
  table: { game: "base", map: null, options: {}, ...table } as TableInfo,
  family,
  scenarios,
});

test.each([
  ["island", [], "base/knight"],
  ["island", ["seafarers"], "base/knight"],
  ["island", ["seafarers", "knights"], "cities-knights/building-and-promoting-knights"],
  ["dice", [], "dice-game/where-and-in-what-order"],
  ["cards", [], "card-game/the-two-sides-of-roads-and-knights"],
])("a knight at a table of %s with %j is explained by %s", (family, scenarios, address) => {
  expect(resolved(about("choice.knight"), at(family, scenarios))).toBe(address);
});

test("a reason with a section of its own comes before its choice", () => {
  const closed = (reason: string) => resolved(about(reason, "choice.settlement"), at("island"));
  expect(closed("reason.no_site")).toBe("base/the-distance-rule");
  expect(closed("reason.cannot_pay")).toBe("base/settlements");
});

test("a table's rules go from its own game to its family's", () => {
  const table = { game: "fog-islands", options: { knights: true } };
  expect(rulesAt(at("island", ["seafarers", "knights"], table))).toEqual([
    "fog-islands",
    "cities-knights",
    "seafarers",
    "base",
  ]);
});

test("a waiting room knows its rules from the game and the options alone", () => {
  const table = { game: "fog-islands", options: { knights: true } };
  expect(rulesAt(at(undefined, [], table))).toEqual(["fog-islands", "cities-knights", "base"]);
  expect(rulesAt(at(undefined, [], { game: "cards" }))).toEqual(["card-game"]);
});
