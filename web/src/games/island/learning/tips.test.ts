import { expect, test } from "vitest";
import { testGame } from "../registry/testGame";
import { tipFor } from "./tips";

const turns = (count: number) => Array(count).fill({ kind: "turn_began", seat: 0 });
const seven = { kind: "rolled", total: 7 };
const played = { kind: "card_played", seat: 0 };
const tip = (key: string, events: object[], open: string[] = []) =>
  tipFor(
    testGame({
      view: { ask: { key }, me: { hand: {}, cards: [{ kind: "knight" }] } },
      choices: open.map((key) => ({ key, closed: null })),
      events,
    }),
  );

test("the robber's tip names what moved him", () => {
  expect(tip("move_robber", [...turns(2), seven])).toBe("move_robber");
  expect(tip("move_robber", [...turns(2), seven, played])).toBe("knight");
  expect(tip("move_robber", [...turns(2), played, seven])).toBe("move_robber");
});

test.each(["free_road", "take", "name_good"])("a card that asks %s is explained", (ask) => {
  expect(tip(ask, [...turns(2), played])).toBe(ask);
  expect(tip(ask, [...turns(9), played])).toBe(ask);
});

test("a playable card is pointed out, and late in the game only until one is played", () => {
  expect(tip("act", turns(1))).toBe("end");
  expect(tip("act", turns(2), ["knight"])).toBe("play_card");
  expect(tip("act", turns(2), ["knight", "city"])).toBe("buy.city");
  expect(tip("act", turns(9), ["knight"])).toBe("play_card");
  expect(tip("act", [played, ...turns(9)], ["knight"])).toBe("farewell");
});
