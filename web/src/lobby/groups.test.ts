import { expect, test } from "vitest";
import type { GameInfo } from "../protocol";
import { groupsOf } from "./groups";

test("gathers a group where its first game stands, and leaves the others alone", () => {
  const games = [
    { name: "base", group: null },
    { name: "dice", group: "dice" },
    { name: "cove", group: "sea" },
    { name: "cards", group: "dice" },
    { name: "sea", group: null },
  ] as GameInfo[];
  const names = groupsOf(games).map((group) => group.map(({ name }) => name));
  expect(names).toEqual([["base"], ["dice", "cards"], ["cove"], ["sea"]]);
});
