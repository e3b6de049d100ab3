import { expect, test } from "vitest";
import { titleOf } from "../../../shared/setup";
import { testGame } from "../registry/testGame";
import { cardsOf, specialOptions, topicsOf } from "./topics";

const help = (parts: object) =>
  topicsOf(testGame(parts))
    .map(({ text }) => text)
    .join(" ");

test.each(["options", "rules"])("the help follows the table's %s on trading", (from) => {
  expect(help({})).toMatch(/as much as you like.*Swap cards with the player on turn/);
  const changed = help({ [from]: { player_trades: false, trade_then_build: true } });
  expect(changed).toMatch(/first purchase ends the trading.*do not trade with each other/);
  expect(changed).not.toMatch(/as much as you like|Swap cards/);
});

test("it explains harbours and cards only if there are any", () => {
  expect(help({ view: { harbours: [{ by: "building" }] } })).toMatch(/harbour/);
  expect(help({ view: { harbours: [{ by: "road" }] } })).not.toMatch(/harbour/);
  expect(cardsOf(testGame({ rules: { deck: { knight: 9, monopoly: 0 } } }))).toEqual(["knight"]);
});

test("it promises no award that the map leaves out", () => {
  const without = (sources: object) =>
    help({
      rules: { longest_road: false, ships: 15 },
      view: { players: [{ sources, hand_limit: 7 }] },
    });
  expect(without({ largest_army: 0 })).toMatch(/Largest Army.*no award for the longest/);
  expect(without({})).not.toMatch(/Largest Army|longest/i);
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
