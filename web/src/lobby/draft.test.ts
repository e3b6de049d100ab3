import { expect, test } from "vitest";
import { draftFrom } from "./draft";

const FRESH = draftFrom(null);
const JUNK = [null, -3, 2.5, "text", [], [null], { 1: null }, { 1: { bot: 7 } }, { text: "" }];

test("a draft of version 0.1.0 opens whole", () => {
  const kept = { picked: "dice", wanted: 2, seated: { 1: { bot: null, here: "Bo" } }, chosen: {} };
  const extras = { screen: true, hints: true, timer: 60 };
  expect(draftFrom({ ...kept, map: null, extras })).toEqual({ ...FRESH, ...kept, ...extras });
});

test.each(["map", "wanted", "seated", "screen", "hints", "timer", "bank", "pace", "extras"])(
  "a damaged %s gives way, and the rest stays",
  (name) => {
    for (const junk of JUNK) {
      expect(draftFrom({ picked: "cards", [name]: junk })).toEqual({ ...FRESH, picked: "cards" });
    }
  },
);

test("what is no draft at all gives a fresh one", () => {
  expect(JUNK.map(draftFrom)).toEqual(JUNK.map(() => FRESH));
});
