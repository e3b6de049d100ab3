import { expect, test } from "vitest";
import type { Intent } from "./game";
import { type Intending, intending } from "./intents";

const discard: Intent = { kind: "choose", key: "discard", cards: { ore: 2 } };
const offer: Intent = { kind: "trade", draft: { give: { ore: 1 }, want: {} } };
const read: Intent = { kind: "card", card: "knight" };
const after = (...steps: (Intent | null)[]) =>
  steps.reduce<Intending<Intent>>(intending, { intent: null }).intent;

test.each([discard, offer])("reading returns to the $kind that it interrupted", (draft) => {
  expect(after(draft, read)).toBe(read);
  expect(after(draft, read, null)).toBe(draft);
  expect(after(draft, read, { kind: "track", track: "trade" }, null)).toBe(draft);
  expect(after(draft, read, null, null)).toBeNull();
});

test("a tap on the hand from under an open card keeps the picks", () => {
  expect(after(discard, read, { ...discard, cards: { wool: 1 } })).toBe(discard);
});

test("beginning something else drops the draft", () => {
  expect(after(offer, read, { kind: "choose", key: "road" }, null)).toBeNull();
});
