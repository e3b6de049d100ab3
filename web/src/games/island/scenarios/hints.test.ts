import { expect, test } from "vitest";
import { describeMove } from "../learning/describe";
import { NAMES } from "../registry/names";
import { testGame } from "../registry/testGame";

function hint(ask: string, action: string, give?: object) {
  const game = testGame({
    layout: { scenarios: NAMES },
    view: { ask: { key: ask, params: { other: 2 } }, offers: [{ id: 7, maker: 1 }] },
    choices: [{ key: "traders", picks: [{ action, give }] }],
  });
  return describeMove(game, action);
}

test.each<[string, string, string, object?]>([
  ["act", "settlement A1.S", "Build a settlement at hills 5 and forest 9"],
  ["act", "ship A3/E", "Build a ship by the open sea"],
  ["move_robber_or_pirate", "robber A1", "Move the robber to hills 5"],
  ["move_robber_or_pirate", "pirate A3", "Move the pirate to the marked water"],
  ["act", "exchange token", "Exchange a token: draw one, and put one back"],
  ["return_token", "return shovel", "Put a shovel token back"],
  ["act", "redeem wagon", "Ask a favour of the Traders"],
  ["act", "gift ore to 2", "Offer Cy 1 ore as a gift", { ore: 1 }],
  ["act", "barter ore with 1", "Hand Bo 1 ore for a commodity", { ore: 1 }],
  ["wedding", "give wool", "Give Cy 1 wool"],
  [
    "act",
    "move knight A1.S",
    "Pick up your knight at hills 5 and forest 9. The next hint says where it goes",
  ],
  ["march", "march to A1.S", "Move the knight to hills 5 and forest 9"],
  ["move_ship", "move to A3/E", "Put the ship down by the open sea"],
  ["gold", "take ore", "Take 1 ore from the bank"],
  ["take_from_hand", "take ore", "Take 1 ore from Cy"],
  ["take_harbour", "take harbour ore", "Take the 2:1 harbour for ore"],
  ["answer_offer", "accept 7", "Accept the offer from Bo"],
  ["answer_offer", "confirm 7 with 2", "Make the trade with Cy"],
  ["answer_gift", "accept gift", "Accept the gift"],
  ["act", "bank 4 ore for wool", "Give the bank 4 ore for 1 wool"],
  ["act", "play canal_tile", "Play Canal tile"],
  ["act", "use marianne", "Use Marianne"],
  ["exchange_helper", "exchange for louis", "Exchange your helper for Louis"],
  ["set_dice", "set dice 2 5", "Set the red die to 2 and the yellow to 5"],
  ["special_build", "end", "Pass, and build nothing more"],
])("when asked %s, the hint for %s is an instruction", (ask, action, words, give) => {
  expect(hint(ask, action, give)).toBe(words);
});
