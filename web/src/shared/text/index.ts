import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild } from "preact";
import type { Reason, Why } from "../../protocol";
import type { Cards } from "../cards";
import type { Key, MessageKey } from "./keys";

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

/** Adds messages that were fetched late, unless the language has changed meanwhile. */
export function addMessages(locale: string, more: Messages) {
  if (locale === speech.value.locale) use(locale, { ...speech.value.messages, ...more });
}

export const locale = () => speech.value.locale;

export const hasText = (key: string): key is MessageKey =>
  Object.hasOwn(speech.value.messages, key);

export type Values = Record<string, unknown>;

function format(key: string, values?: Values): ComponentChild[] {
  const { messages, compiled, locale } = speech.value;
  const source = messages[key];
  // A name that nobody has worded yet still reads tolerably: "good.gold_dust" is "gold dust".
  if (source === undefined) return [key.replace(/^.*\./, "").replaceAll("_", " ")];
  const message = compiled.get(key) ?? new IntlMessageFormat(source, locale);
  compiled.set(key, message);
  return [message.format<unknown>(values)].flat() as ComponentChild[];
}

/** A message whose values may be elements, such as a coloured name. */
export const rich = <K extends string>(key: Key<K>, values?: Values) => format(key, values);

export const t = <K extends string>(key: Key<K>, values?: Values) => format(key, values).join("");

/** Checks a key that is kept for later. One made from a name may turn out to have no message. */
export const keyOf = <K extends string>(key: Key<K>) => key as string as MessageKey;

export const textOr = <K extends string>(key: Key<K>, fallback: string) =>
  hasText(key) ? format(key).join("") : fallback;

/** The server words its reasons in English, so only the other languages need them all. */
export const reasonText = ({ key, text }: Reason) =>
  hasText(`reason.${key}`) ? t(`reason.${key}`, { detail: text }) : text;

export function whyText({ key, text, count, good, piece }: Why) {
  const values = { count, good: t(`good.${good}`), piece: t(`piece.${piece}`) };
  return hasText(`why.${key}`) ? format(`why.${key}`, values).join("") : text;
}

export const listText = (items: string[], type: "conjunction" | "disjunction" = "conjunction") =>
  speech.value[type].format(items);

/** A list whose items are elements. */
export const listOf = (items: ComponentChild[]) =>
  speech.value.conjunction
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));

/** Counted cards stand alone, or are what someone gives or gets. Some languages bend them so. */
type Role = "alone" | "object";

function counted(good: string, count: number, role?: Role) {
  const key = [`cards.count.${good}.${role}`, `cards.count.${good}`].find(hasText);
  return t(key ?? "cards.count", { count, good: t(`good.${good}`) });
}

export const countText = (good: string, count: number) => counted(good, count, "alone");

export const cardsText = (cards: Cards, role?: Role) =>
  listText(
    Object.entries(cards).flatMap(([good, count]) => (count > 0 ? counted(good, count, role) : [])),
  );

export const timesText = (name: string, count: number) => (count > 1 ? `${name} ×${count}` : name);
