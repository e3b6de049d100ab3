import { expect, test } from "vitest";
import { arrange, type Slots } from "./handSlots";

const EMPTY: Slots = Array(5).fill(null);

test("the first cards lie apart", () => {
  expect(arrange(EMPTY, ["knight", "monopoly"])).toEqual(["knight", null, "monopoly", null, null]);
});

test("whatever comes and goes, a card that stays keeps its slot", () => {
  const kinds = [..."abcdef"];
  let slots = EMPTY;
  for (let step = 0; step < 200; step++) {
    const held = kinds.filter((_, bit) => ((step * 37 + 11) >> bit) & 1);
    const next = arrange(slots, held);
    expect(next.filter(Boolean).sort()).toEqual(held);
    for (const key of held.filter((each) => slots.includes(each))) {
      expect(next.indexOf(key)).toBe(slots.indexOf(key));
    }
    slots = next;
  }
});
