import { expect, test } from "vitest";
import { optionsToSend } from "./setup";

const option = (name: string, usual: string | null, players = [4, 5]) => ({
  name,
  values: ["a", "b"],
  default: usual,
  players,
  house_rule: false,
});
const game = {
  name: "base",
  players: [4, 5],
  house_rule_players: [],
  options: [option("board", "a"), option("harbours", null), option("extra_turn", "a", [5])],
};

test("sends nothing that is at its default", () => {
  expect(optionsToSend(game, 5, { board: "a", harbours: null })).toEqual({});
});

test("sends only what applies to the player count", () => {
  const chosen = { harbours: "a", extra_turn: "b" };
  expect(optionsToSend(game, 4, chosen)).toEqual({ harbours: "a" });
  expect(optionsToSend(game, 5, chosen)).toEqual(chosen);
});
