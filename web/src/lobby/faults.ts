import { useEffect } from "preact/hooks";
import type { FaultInfo, RouteRefusal } from "../protocol";
import type { Messages, Values } from "../shared/text";
import { addMessages, hasText, locale, reasonText, t } from "../shared/text";

/** Few people ever need these, so they are not part of a language's first load. */
const BUNDLES = import.meta.glob<Messages>("./text/*.ts", { import: "text" });

const say = (key: string, values: Values) => (hasText(key) ? t(key, values) : "");
const isLoaded = () => hasText("faults.line");

/** Until it has resolved, or if it fails, faults read in English. */
export async function loadFaults() {
  const language = locale();
  if (isLoaded()) return;
  const messages = await BUNDLES[`./text/${language}.ts`]?.().catch(() => null);
  if (messages) addMessages(language, messages);
}

/** Keeps faults that are on show in the page's language. */
export function useFaults(shown: boolean) {
  const language = locale();
  useEffect(() => void (shown && loadFaults()), [shown, language]);
}

export function faultText({ key, text, values, line }: FaultInfo) {
  const own = isLoaded() && say(`fault.${key}`, values);
  if (!own) return text;
  const hints = ["near", "choices"].filter((hint) => hint in values);
  const whole = [own, ...hints.map((hint) => say(`faults.${hint}`, values))].join(" ");
  return line === null ? whole : say("faults.line", { line, text: whole });
}

export const refusalText = ({ key, text, fault }: RouteRefusal) =>
  reasonText({ key, text: fault ? faultText(fault) : text });
