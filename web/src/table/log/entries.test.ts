import { expect, test } from "vitest";
import type { Notice } from "../../protocol";
import { type Placed, withNotices } from "./entries";

test("puts a notice among the events and the chat where it was given", () => {
  const said = { seat: 0, text: "hi", after: 1 };
  const entries: Placed[] = [
    { key: "event 0", order: 0, event: { kind: "rolled" } },
    { key: "chat 0", order: 0.5, said, index: 0 },
    { key: "chat 1", order: 0.5, said, index: 1 },
    { key: "event 1", order: 1, event: { kind: "built" } },
  ];
  const places = [
    { after: 1, said: 1 },
    { after: 1, said: 1 },
    { after: 2, said: 2 },
  ];
  const keys = withNotices(entries, places as Notice[]).map(({ key }) => key);
  expect(keys.join()).toBe("event 0,chat 0,notice 0,notice 1,chat 1,event 1,notice 2");
});
