import { expect, test } from "vitest";
import { titleOf } from "../../../shared/setup";
import { testGame } from "../registry/testGame";
import { deckOf, departuresOf, specialOptions } from "./topics";

const help = (parts: object) => departuresOf(testGame(parts)).join(" ");

test.each(["options", "rules"])("the help follows the table's %s on trading", (from) => {
  expect(help({})).toBe("");
  const changed = help({ [from]: { player_trades: false, trade_then_build: true } });
  expect(changed).toMatch(/first purchase ends the trading.*do not trade with each other/);
});

test("it lists only the cards that the deck has", () => {
  const rules = { deck: { knight: 9, monopoly: 0 } };
  expect(deckOf(testGame({ rules }))).toEqual(["Knight ×9"]);
  expect(deckOf(testGame({ rules, layout: { scenarios: ["knights"] } }))).toEqual([]);
});

test("it warns of an award that the map leaves out", () => {
  expect(help({ rules: { longest_road: false } })).toMatch(/no award for the longest/);
});

test("it lists an expansion only if that plays", () => {
  const knights = { name: "knights", values: [false, true], default: false, limits: [] };
  const base = { players: [2, 3, 4], options: [{ ...knights, players: [3, 4] }] };
  expect(specialOptions(base, testGame())).toEqual([]);
  expect(specialOptions(base, testGame({ options: { knights: true } }))).toHaveLength(1);
});

test("a game with knights goes by that name", () => {
  const title = (game: string, knights: boolean) =>
    titleOf({ game, map: null, options: { knights } });
  expect(title("base", false)).toBe("The base game");
  expect(title("base", true)).toBe("Cities & Knights");
  expect(title("new-shores", true)).toBe("New Shores + Cities & Knights");
});
