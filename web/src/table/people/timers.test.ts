import { expect, test } from "vitest";
import { clockText, DAY, HOUR, isSlow, timerText } from "./timers";

test.each([
  [5, "0:05"],
  [HOUR, "60:00"],
  [HOUR + 1, "1h 0m"],
  [DAY - 1, "23h 59m"],
  [7 * DAY - 1, "6d 23h"],
])("a clock with %i seconds shows %s", (seconds, text) => {
  expect(clockText(seconds)).toBe(text);
});

test.each([
  [45, "45 seconds", false],
  [HOUR, "1 hour", false],
  [90 * 60, "90 minutes", true],
  [36 * HOUR, "36 hours", true],
  [2 * DAY, "2 days", true],
])("a timer of %i seconds is %s", (seconds, text, slow) => {
  expect([timerText(seconds), isSlow(seconds)]).toEqual([text, slow]);
});
