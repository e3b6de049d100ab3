/** A chapter of the rulebook, as the build makes it from a file of docs/rules. */

export interface Attributes {
  /** A link's address in the book. */
  to?: string;
  start?: number;
  /** On a table: its cells are sentences, for which a phone has no room side by side. */
  "data-wordy"?: true;
  /** On a cell: its column's heading. */
  "data-label"?: string;
}

export type Markup = string | Tag;
export type Tag = { tag: string; attributes?: Attributes; children: Markup[] };

export interface Section {
  /** "CHAPTER/SLUG", by the English heading. The part under a chapter's title is just "CHAPTER". */
  address: string;
  depth: number;
  title: string;
  body: Markup[];
}

/** The first section has the chapter's title. */
export type Chapter = [Section, ...Section[]];

export const chapterOf = (address: string) => address.replace(/\/.*/, "");

export function textOf(markup: Markup): string {
  if (typeof markup === "string") return markup;
  const parts = markup.children.map(textOf);
  return markup.tag === "tr" ? parts.filter(Boolean).join(" · ") : parts.join("");
}

/** Every tag in the markup, each before those within it. */
export const tagsIn = (markup: Markup[]): Tag[] =>
  markup.flatMap((each) => (typeof each === "string" ? [] : [each, ...tagsIn(each.children)]));
