import { effect } from "@preact/signals";
import { language } from "../net/storage";
import { type Messages, use } from ".";

/** Each by its own name, so that anyone can find theirs. */
export const LANGUAGES = { en: "English", pl: "Polski", cs: "Čeština", sk: "Slovenčina" };
export type Language = keyof typeof LANGUAGES;

const BUNDLES: Record<Language, () => Promise<{ messages: Messages }>> = {
  en: () => import("./en"),
  pl: () => import("./pl"),
  cs: () => import("./cs"),
  sk: () => import("./sk"),
};

/** The player's own choice, or else the first of the browser's languages that we have. */
export const chosenLanguage = () =>
  [language.get(), ...navigator.languages]
    .map((tag) => tag.split("-")[0]?.toLowerCase() ?? "")
    .find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";

async function load(wanted: Language) {
  const { messages } = await BUNDLES[wanted]();
  if (wanted !== chosenLanguage()) return;
  use(wanted, messages);
  document.documentElement.lang = wanted;
}

/** Keeps the page in the chosen language. Resolves once its first one has arrived. */
export const followLanguage = () =>
  new Promise<void>((arrived) => effect(() => void load(chosenLanguage()).then(arrived)));
