import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { cardsText, countText, use } from "../shared/text";
import { messages as cs } from "./languages/cs";
import { messages as en } from "./languages/en";
import { messages as pl } from "./languages/pl";
import { messages as sk } from "./languages/sk";

type Part = ReturnType<IntlMessageFormat["getAst"]>[number];

const PLURAL = 6;
/** The forms that whole numbers take. */
const FORMS = {
  en: ["one", "other"],
  pl: ["one", "few", "other"],
  cs: ["one", "few", "other"],
  sk: ["one", "few", "other"],
};
/** The server words these in English, and a good's name may bend with its count. */
const OWN = /^(reason|fault|why|cards\.count)\./;
/** The values of those. */
const GIVEN: Record<string, string> = { reason: "", why: "{count} {good} {piece}" };
/** A name cannot be bent, and the noun that would be bent in its place has a gender. */
const BEFORE_A_NAME =
  /(gracz|hráč|przeciwnik|soupeř|súper)\p{L}* \{(name|seat|other|giver|taker)/iu;

const within = (parts: Part[]): Part[] =>
  parts.flatMap((part) => [
    part,
    ...Object.values("options" in part ? part.options : {}).flatMap(({ value }) => within(value)),
  ]);
const partsOf = (source: string) => within(new IntlMessageFormat(source, "en").getAst());
const namesIn = (source: string) =>
  new Set(partsOf(source).flatMap((part) => (part.type > 0 && "value" in part ? part.value : [])));

describe.each(Object.entries({ en, pl, cs, sk }))("%s", (language, messages) => {
  const entries = Object.entries(messages);

  test("has every message, and no stray one", () => {
    expect(Object.keys(en).filter((key) => !messages[key])).toEqual([]);
    expect(Object.keys(messages).filter((key) => !(key in en) && !OWN.test(key))).toEqual([]);
  });

  test("is translated", () => {
    const copied = entries.filter(([key, text]) => /\w \w+ \w+ \w/.test(text) && text === en[key]);
    expect(language === "en" ? [] : copied).toEqual([]);
  });

  test("asks only for values that the page gives", () => {
    const stray = entries.filter(([key, text]) => {
      // The server gives a fault's values, and one of its tests compares them.
      if (key.startsWith("fault.")) return false;
      const given = namesIn(en[key] ?? GIVEN[key.split(".")[0] ?? ""] ?? "{count}");
      return [...namesIn(text)].some((name) => !given.has(name));
    });
    expect(stray).toEqual([]);
  });

  test("keeps each tip of the guide short enough for a small phone", () => {
    const long = entries.filter(([key, text]) => key.startsWith("guide.") && text.length > 150);
    expect(long).toEqual([]);
  });

  test("calls no named player by a word for a man", () => {
    const his = entries.filter(([, text]) => BEFORE_A_NAME.test(text));
    expect(his).toEqual([]);
  });

  test("has each plural form where it counts something", () => {
    const forms = FORMS[language as keyof typeof FORMS];
    const lacking = entries.filter(([, text]) =>
      partsOf(text).some((part) => {
        if (part.type !== PLURAL || !("one" in part.options)) return false;
        return forms.some((form) => !(form in part.options));
      }),
    );
    expect(lacking).toEqual([]);
  });
});

test.each([
  ["pl", pl, "1 wełna", "1 wełnę i 1 monetę"],
  ["cs", cs, "1 vlna", "1 vlnu a\u00a01 minci"],
  ["sk", sk, "1 vlna", "1 vlnu a\u00a01 mincu"],
])("%s bends the cards that someone gives or gets", (language, messages, alone, object) => {
  use(language, messages);
  expect([countText("wool", 1), cardsText({ wool: 1, coin: 1 }, "object")]).toEqual([
    alone,
    object,
  ]);
});
