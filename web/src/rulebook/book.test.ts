import { describe, expect, test } from "vitest";
import { LANGUAGES, type Language } from "../shared/text/language";
import { bookOf } from "./book";
import { chapterOf, type Section, tagsIn, textOf } from "./chapter";
import { RULE_ID, sectionsOf } from "./compile";
import { COVERS, LINKS, PICTURES } from "./parts";
import type { Edition } from "./vocabulary";

const SOURCES = import.meta.glob<string>(["../../../docs/rules/**/*.md", "!**/README.md"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const EDITIONS = import.meta.glob<Edition>("./languages/*.ts", { eager: true });

const bookIn = (language: string) => bookOf(EDITIONS[`./languages/${language}.ts`] as Edition);

/** A language's files by the names of their chapters. */
function filesOf(language: string) {
  const name = new RegExp(`/rules/${language === "en" ? "" : `${language}/`}([^/]+)\\.md$`);
  return new Map(
    Object.entries(SOURCES).flatMap(([path, source]) => {
      const chapter = name.exec(path)?.[1];
      return chapter ? [[chapter, source] as const] : [];
    }),
  );
}

const wordsOf = ({ title, body }: Section) => [title, ...body.map(textOf)].join("\n");
const linksOf = ({ body }: Section) =>
  tagsIn(body).flatMap(({ attributes }) => attributes?.to ?? []);
const distinct = (items: string[]) => [...new Set(items)].sort();

const english = bookIn("en");
const missing = (addresses: string[]) => addresses.filter((each) => !english.sections.has(each));

describe.each(Object.keys(LANGUAGES).filter((each) => each !== "en"))("%s", (language) => {
  const files = filesOf(language);

  test("has every file, and no stray one", () => {
    expect([...files.keys()]).toEqual([...filesOf("en").keys()]);
  });

  test.each([...filesOf("en")])("%s has the same sections, rule ids and links", (name, source) => {
    const originals = sectionsOf(source, name);
    const outline = (section: Section, index: number) => ({
      address: originals[index]?.address,
      depth: section.depth,
      isEmpty: section.body.length === 0,
      ids: distinct(wordsOf(section).match(RULE_ID) ?? []),
      links: distinct(linksOf(section)),
    });
    expect(sectionsOf(files.get(name) ?? "", name).map(outline)).toEqual(originals.map(outline));
  });

  test("is translated", () => {
    const texts = new Set([...english.sections.values()].flatMap(({ body }) => body.map(textOf)));
    const own = [...bookIn(language).sections.values()].flatMap(({ body }) => body.map(textOf));
    expect(own.filter((text) => texts.has(text))).toEqual([]);
  });
});

describe.each(Object.keys(LANGUAGES))("the book in %s", (language) => {
  const sections = [...bookIn(language).sections.values()];

  test("has the English addresses, and its links lead to them", () => {
    expect(sections.map(({ address }) => address)).toEqual([...english.sections.keys()]);
    expect(missing(sections.flatMap(linksOf))).toEqual([]);
  });

  test("links to nothing outside itself, which a player could not follow", () => {
    const leaving = sections.filter(({ body }) => tagsIn(body).some(({ tag }) => tag === "span"));
    expect(leaving.map(({ address }) => address)).toEqual([]);
  });

  test("shows no rule id, code or stray markup", () => {
    const isRaw = (section: Section) =>
      new RegExp(`${RULE_ID.source}|[*<>|\\[\\]]`).test(wordsOf(section)) ||
      tagsIn(section.body).some(({ tag }) => tag === "code");
    expect(sections.filter(isRaw).map(({ address }) => address)).toEqual([]);
  });
});

test("every topic, picture and cover belongs to a section that exists", () => {
  expect(missing(Object.values(LINKS).flatMap(Object.keys))).toEqual([]);
  expect(missing([...PICTURES, ...COVERS].map(({ rule }) => rule))).toEqual([]);
});

test("no file leads one topic to two sections", () => {
  for (const links of Object.values(LINKS)) {
    const topics = Object.values(links).flat();
    expect(topics.toSorted()).toEqual(distinct(topics));
  }
});

test("every chapter is in the contents, and has a picture", () => {
  const chapters = distinct([...english.chapters.keys()]);
  const whole = COVERS.map(({ rule }) => rule).filter((rule) => rule === chapterOf(rule));
  expect(whole.sort()).toEqual(chapters);
  expect(distinct(PICTURES.map(({ rule }) => chapterOf(rule)))).toEqual(chapters);
});

const BROKEN = "base/a-settlement-breaks-the-longest-road";

test.each<[Language, string, string]>([
  ["en", "Does a settlement break the longest road?", BROKEN],
  ["en", "BROKEN ROADS", BROKEN],
  ["en", "road cut", BROKEN],
  ["en", "ports", "base/harbours"],
  ["en", "2:1", "base/harbours"],
  ["en", "7", "base/a-seven"],
  ["en", "distanse rule", "base/the-distance-rule"],
  ["en", "monop", "base/monopoly"],
  ["en", "move a ship", "seafarers/moving-a-ship"],
  ["en", "alchemist", "cities-knights/science-cards"],
  ["en", "bank is empty", "base/when-the-bank-runs-short"],
  ["cs", "PRERUSENA nejdelsi cesta", BROKEN],
  ["cs", "může vesnice přerušit cestu", BROKEN],
  ["cs", "zlodejem", "base/the-robber"],
  ["cs", "v přístavech", "base/harbours"],
  ["pl", "PRZERWANA najdluzsza droga", BROKEN],
  ["pl", "czy osada przerywa drogę", BROKEN],
  ["pl", "zlodziejem", "base/the-robber"],
  ["pl", "w porcie", "base/harbours"],
  ["sk", "PRERUSENA najdlhsia cesta", BROKEN],
  ["sk", "môže dedina prerušiť cestu", BROKEN],
  ["sk", "zlodejom", "base/the-robber"],
  ["sk", "v prístavoch", "base/harbours"],
])("a search in %s for “%s” finds %s first", (language, query, address) => {
  expect(bookIn(language).search(query, ["base"]).hits[0]?.section.address).toBe(address);
});

test("a search prefers the chapters of the table", () => {
  const first = (near: string) => english.search("cities", [near]).hits[0]?.section.address;
  expect([first("base"), first("card-game")]).toEqual(["base/cities", "card-game/cities"]);
});

test.each(["zzzz", "the", "(*"])("a search for “%s” finds nothing", (query) => {
  expect(english.search(query, []).hits).toEqual([]);
});
