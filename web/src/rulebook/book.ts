import { signal } from "@preact/signals";
import { locale } from "../shared/text";
import type { Language } from "../shared/text/language";
import type { Chapter, Section } from "./chapter";
import { searchIn } from "./search";
import type { Edition } from "./vocabulary";

const EDITIONS: Record<Language, () => Promise<Edition>> = {
  en: () => import("./languages/en"),
  pl: () => import("./languages/pl"),
  cs: () => import("./languages/cs"),
  sk: () => import("./languages/sk"),
};

export interface Book {
  chapters: Map<string, Chapter>;
  sections: Map<string, Section>;
  search: ReturnType<typeof searchIn>;
}

export function bookOf({ chapters: files, vocabulary }: Edition): Book {
  const chapters = Object.values(files);
  let search: Book["search"] | undefined;
  return {
    chapters: new Map(chapters.map((chapter) => [chapter[0].address, chapter])),
    sections: new Map(chapters.flat().map((section) => [section.address, section])),
    // A phone takes a moment over the index, so only a reader who searches waits for it.
    search(query, near) {
      search ??= searchIn(chapters, vocabulary);
      return search(query, near);
    },
  };
}

const fetched = signal<Record<string, Book | "failed">>({});
const asked = new Set<string>();

/** The book in the page's language, which is fetched when it is first asked for. */
export function currentBook() {
  const language = locale() as Language;
  if (!asked.has(language)) {
    asked.add(language);
    EDITIONS[language]()
      .then(bookOf, () => "failed" as const)
      .then((book) => {
        fetched.value = { ...fetched.value, [language]: book };
      });
  }
  return fetched.value[language];
}
