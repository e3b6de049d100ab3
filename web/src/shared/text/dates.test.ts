import { expect, test } from "vitest";
import { whenText } from "./dates";

test.each([
  ["2027-03-29T00:05", "today 12:05 AM"],
  ["2027-03-28T23:59", "yesterday 11:59 PM"],
  ["2027-03-28T00:00", "yesterday 12:00 AM"],
  ["2027-03-27T23:59", "Mar 27"],
  ["2026-03-29T12:00", "Mar 29, 2026"],
])("%s reads as %s", (moment, text) => {
  const told = whenText(new Date(moment).getTime() / 1000, new Date("2027-03-29T00:10"));
  expect(told.replace(/\s/g, " ")).toBe(text);
});
