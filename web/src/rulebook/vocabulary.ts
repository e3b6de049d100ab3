import type { Chapter } from "./chapter";

/** What search must know of a language. All of it is written in lower case and without accents. */
export interface Vocabulary {
  /** The endings that inflection adds to a word. */
  endings: string;
  /** Words that say nothing of what is sought. */
  fillers: string;
  /** In each group, the other words are sought as the first. */
  same: string[];
}

/** What each file of `languages` exports. */
export interface Edition {
  chapters: Record<string, Chapter>;
  vocabulary: Vocabulary;
}

/** A shorter stem would stand for too many words. */
const SHORTEST_STEM = 3;

export const WORD = /[\p{L}\p{N}]+(?::\d)?/gu;

/** The letter ł is the only one of ours that Unicode does not part from its accent. */
export const folded = (word: string) =>
  word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");

/** Makes the function that gives all forms of a word one term, and a filler none. */
export function termsIn({ endings, fillers, same }: Vocabulary) {
  const longestFirst = endings.split(" ").sort((a, b) => b.length - a.length);
  const empty = new Set(fillers.split(" "));
  // A stem may itself look inflected, as "zlodej" does, so endings come off until none fits.
  function stem(word: string): string {
    const fits = (ending: string) =>
      word.endsWith(ending) && word.length - ending.length >= SHORTEST_STEM;
    const ending = longestFirst.find(fits);
    return ending ? stem(word.slice(0, -ending.length)) : word;
  }
  const firsts = new Map(
    same.flatMap((group) => {
      const stems = group.split(" ").map(stem);
      return stems.map((each) => [each, stems[0]] as const);
    }),
  );
  return (word: string) => {
    const plain = folded(word);
    return empty.has(plain) ? null : (firsts.get(stem(plain)) ?? stem(plain));
  };
}
