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

export async function followLanguage() {
  const wanted = chosenLanguage();
  const { messages } = await BUNDLES[wanted]();
  if (wanted !== chosenLanguage()) return;
  use(wanted, messages);
  document.documentElement.lang = wanted;
}

export function speak(wanted: Language) {
  language.set(wanted);
  followLanguage();
}
