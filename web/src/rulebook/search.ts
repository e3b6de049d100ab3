import MiniSearch, { type SearchResult } from "minisearch";
import { type Chapter, chapterOf, type Markup, type Section, tagsIn, textOf } from "./chapter";
import { termsIn, type Vocabulary, WORD } from "./vocabulary";

const MOST_HITS = 20;
/** How much more a chapter counts if the reader is likely to mean it. */
const NEAR = 2;
/** The most letters of an excerpt, and how many of them may come before the first word found. */
const EXCERPT = { letters: 170, lead: 50 };
export const PASSAGES = ["p", "li", "tr"];

export interface Hit {
  section: Section;
  excerpt: string;
}

export interface Findings {
  /** The best of the `count` sections that were found. */
  hits: Hit[];
  count: number;
  /** Which word of the query this word of the book answers to, if any. */
  sought(word: string): string | undefined;
}

const passagesIn = (markup: Markup[]): string[] =>
  markup.flatMap((each) => {
    if (typeof each === "string") return [];
    return PASSAGES.includes(each.tag) ? textOf(each) : passagesIn(each.children);
  });

/** What a section defines: its words in italics, and the things that its tables list. */
const namedIn = (body: Markup[]) =>
  tagsIn(body).flatMap(({ tag, children }) =>
    tag === "em" ? children : tag === "tr" ? children.slice(0, 1) : [],
  );

const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** How many different words of the query a text has. */
export const coverage = (text: string, sought: Findings["sought"]) =>
  new Set(wordsIn(text).map(sought).filter(Boolean)).size;

/** The first of the passages that answer to most of the query. */
export function bestOf<T>(passages: T[], score: (passage: T) => number) {
  const scores = passages.map(score);
  return passages[scores.indexOf(Math.max(...scores))];
}

function excerptOf({ body }: Section, sought: Findings["sought"]) {
  const text = bestOf(passagesIn(body), (each) => coverage(each, sought)) ?? "";
  const first = [...text.matchAll(WORD)].find(([word]) => sought(word))?.index ?? 0;
  const from = first > EXCERPT.lead ? text.lastIndexOf(" ", first - EXCERPT.lead / 2) + 1 : 0;
  const cut = text.indexOf(" ", from + EXCERPT.letters);
  return `${from ? "… " : ""}${cut < 0 ? text.slice(from) : `${text.slice(from, cut)} …`}`;
}

/** Makes the search of a book. It forgives case, accents, endings and a slip in a longer word. */
export function searchIn(chapters: Chapter[], vocabulary: Vocabulary) {
  const termOf = termsIn(vocabulary);
  const sections = chapters.flat();
  const index = new MiniSearch({
    fields: ["title", "chapter", "named", "text"],
    tokenize: wordsIn,
    processTerm: termOf,
    searchOptions: {
      boost: { title: 3, named: 1.5, chapter: 0.5 },
      prefix: ({ length }) => length > 2,
      fuzzy: ({ length }) => length > 4 && 1,
    },
  });
  index.addAll(
    chapters.flatMap((chapter) =>
      chapter.map((section) => ({
        id: sections.indexOf(section),
        title: section.title,
        chapter: chapter[0].title,
        named: namedIn(section.body).map(textOf).join(" "),
        text: passagesIn(section.body).join(" "),
      })),
    ),
  );
  const sectionOf = (id: number) => sections[id] as Section;
  const breadth = ({ queryTerms }: SearchResult) => queryTerms.length;

  /** `near` names the chapters that the reader is most likely to mean. */
  return (query: string, near: string[]): Findings => {
    const boostDocument = (id: number) =>
      near.includes(chapterOf(sectionOf(id).address)) ? NEAR : 1;
    const results = index.search(query, { boostDocument });
    // A question has words that its answer lacks, so a section may miss one of them.
    const widest = Math.max(...results.map(breadth));
    const kept = results.filter((each) => breadth(each) >= widest - 1);
    const asked = new Map(
      wordsIn(query).flatMap((word) =>
        index.search(word).flatMap(({ terms }) => terms.map((term) => [term, word] as const)),
      ),
    );
    const sought = (word: string) => asked.get(termOf(word) ?? "");
    // A heading that says nothing but what was asked for is the likeliest answer.
    function weight(result: SearchResult) {
      const { id, score } = result;
      const words = wordsIn(sectionOf(id).title).filter(termOf);
      return (
        score * breadth(result) * (1 + words.filter(sought).length / Math.max(1, words.length))
      );
    }
    const hits = kept
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, MOST_HITS)
      .map(({ id }) => sectionOf(id));
    return {
      hits: hits.map((section) => ({ section, excerpt: excerptOf(section, sought) })),
      count: kept.length,
      sought,
    };
  };
}
