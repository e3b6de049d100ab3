import { expect, test } from "vitest";
import type { Update } from "../protocol";
import { liveRoll, merge } from "./state";

const update = (full: boolean, ...kinds: string[]) =>
  ({ full, layout: null, events: kinds.map((kind) => ({ kind })), chat: [] }) as unknown as Update;

test("only a roll seen as it happens is animated", () => {
  const joined = merge(null, update(true, "rolled"));
  expect(liveRoll(joined)).toBeNull();
  const watching = merge(joined, update(false, "built", "rolled"));
  expect(liveRoll(watching)).toBe(2);
  const rejoined = merge(watching, update(true, "rolled", "built", "rolled", "rolled"));
  expect(rejoined.events).toHaveLength(4);
  expect(liveRoll(rejoined)).toBeNull();
});
