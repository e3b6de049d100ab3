import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild } from "preact";
import type { Cards } from "../cards";
import type { Reason } from "../protocol";
import { english } from "./en";

const LOCALE = "en";
const lists = {
  conjunction: new Intl.ListFormat(LOCALE),
  disjunction: new Intl.ListFormat(LOCALE, { type: "disjunction" }),
};
const compiled = new Map<string, IntlMessageFormat>();

export const hasText = (key: string) => Object.hasOwn(english, key);

/** A message whose values may be elements, such as a coloured name. */
export function rich(key: string, values?: Record<string, unknown>): ComponentChild[] {
  const source = english[key];
  // A name that nobody has worded yet still reads tolerably: "good.gold_dust" is "gold dust".
  if (source === undefined) return [key.replace(/^.*\./, "").replaceAll("_", " ")];
  const message = compiled.get(key) ?? new IntlMessageFormat(source, LOCALE);
  compiled.set(key, message);
  return [message.format<unknown>(values)].flat() as ComponentChild[];
}

export const t = (key: string, values?: Record<string, unknown>) => rich(key, values).join("");

export const textOr = (key: string, fallback: string) => (hasText(key) ? t(key) : fallback);

export const reasonText = (reason: Reason) => textOr(`reason.${reason.key}`, reason.text);

export const listText = (items: string[], type: keyof typeof lists = "conjunction") =>
  lists[type].format(items);

/** A list whose items are elements. */
export const listOf = (items: ComponentChild[]) =>
  lists.conjunction
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));

export const cardsText = (cards: Cards) =>
  listText(
    Object.entries(cards)
      .filter(([, count]) => count > 0)
      .map(([good, count]) =>
        t([`cards.count.${good}`].find(hasText) ?? "cards.count", {
          count,
          good: t(`good.${good}`),
        }),
      ),
  );
