import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild } from "preact";
import type { Cards } from "../cards";
import type { Reason } from "../protocol";

export type Messages = Record<string, string>;

const speechOf = (locale: string, messages: Messages) => ({
  locale,
  messages,
  compiled: new Map<string, IntlMessageFormat>(),
  conjunction: new Intl.ListFormat(locale),
  disjunction: new Intl.ListFormat(locale, { type: "disjunction" }),
});
/** A signal, so that whatever shows a text is drawn again in a new language. */
const speech = signal(speechOf("en", {}));

export function use(locale: string, messages: Messages) {
  speech.value = speechOf(locale, messages);
}

export const locale = () => speech.value.locale;

export const hasText = (key: string) => Object.hasOwn(speech.value.messages, key);

/** A message whose values may be elements, such as a coloured name. */
export function rich(key: string, values?: Record<string, unknown>): ComponentChild[] {
  const { messages, compiled, locale } = speech.value;
  const source = messages[key];
  // A name that nobody has worded yet still reads tolerably: "good.gold_dust" is "gold dust".
  if (source === undefined) return [key.replace(/^.*\./, "").replaceAll("_", " ")];
  const message = compiled.get(key) ?? new IntlMessageFormat(source, locale);
  compiled.set(key, message);
  return [message.format<unknown>(values)].flat() as ComponentChild[];
}

export const t = (key: string, values?: Record<string, unknown>) => rich(key, values).join("");

export const textOr = (key: string, fallback: string) => (hasText(key) ? t(key) : fallback);

/** The server words its reasons in English, so only the other languages need them all. */
export const reasonText = ({ key, text }: Reason) =>
  hasText(`reason.${key}`) ? t(`reason.${key}`, { detail: text }) : text;

export const listText = (items: string[], type: "conjunction" | "disjunction" = "conjunction") =>
  speech.value[type].format(items);

/** A list whose items are elements. */
export const listOf = (items: ComponentChild[]) =>
  speech.value.conjunction
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));

export const countText = (good: string, count: number) =>
  t([`cards.count.${good}`].find(hasText) ?? "cards.count", { count, good: t(`good.${good}`) });

export const cardsText = (cards: Cards) =>
  listText(
    Object.entries(cards).flatMap(([good, count]) => (count > 0 ? countText(good, count) : [])),
  );
