import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { reasonText, t } from ".";
import { english } from "./en";

test("every message is well formed", () => {
  for (const source of Object.values(english)) new IntlMessageFormat(source, "en");
});

test("a reason without a message keeps the server's words", () => {
  expect(reasonText({ key: "novel", text: "No {way}." })).toBe("No {way}.");
});

test("a name without a message is still readable", () => {
  expect(t("good.gold_dust")).toBe("gold dust");
});
