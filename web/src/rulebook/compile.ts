/** Turns a file of docs/rules into a chapter. Only the build and the tests run this. */
import GithubSlugger from "github-slugger";
import MarkdownIt, { type Token } from "markdown-it";
import { type Chapter, type Markup, type Section, type Tag, tagsIn, textOf } from "./chapter.ts";

export const RULE_ID = /\b[A-Z]{2,5}-\d+\b/g;

/** Commas, dashes and one short word, such as "to" or "alebo", may part the items of a list. */
const listOf = (item: string) => `${item}(?:[\\s,;–-]+(?:\\p{Ll}{1,5}\\s+)?${item})*`;
const ASIDE = new RegExp(
  `(?<=\\S) *\\n? *\\((?:${listOf(RULE_ID.source)}|${listOf("`[^`]+`")})\\)`,
  "gu",
);
/** A table is wordy if it has this many columns and a cell of this many letters. */
const WORDY = { columns: 3, letters: 32 };

const markdown = new MarkdownIt();

/** A link's address in the book. One that leaves the book, as for the source code, has none. */
export function addressOf(href: string, chapter: string) {
  const [whole, file = chapter, slug] =
    /^(?:([a-z-]+)\.md)?(?:#(.+))?$/.exec(decodeURI(href)) ?? [];
  return whole && (slug ? `${file}/${slug}` : file);
}

function opened(token: Token, chapter: string): Tag {
  const [href, start] = [token.attrGet("href"), token.attrGet("start")];
  if (href === null) {
    return { tag: token.tag, children: [], ...(start && { attributes: { start: Number(start) } }) };
  }
  const to = addressOf(String(href), chapter);
  return to ? { tag: "a", attributes: { to }, children: [] } : { tag: "span", children: [] };
}

function leaves(token: Token, chapter: string): Markup[] {
  if (token.type === "inline") return markupOf(token.children ?? [], chapter);
  if (token.tag === "code") return [{ tag: "code", children: [token.content] }];
  if (token.tag === "br") return [" "];
  return token.content ? [token.content] : [];
}

function markupOf(tokens: Token[], chapter: string) {
  const root: Markup[] = [];
  const open: Tag[] = [];
  // The paragraphs of a tight list are hidden.
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const siblings = open.at(-1)?.children ?? root;
    if (token.nesting < 0) open.pop();
    else if (token.nesting === 0) siblings.push(...leaves(token, chapter));
    else {
      const tag = opened(token, chapter);
      siblings.push(tag);
      open.push(tag);
    }
  }
  return root;
}

/** Prepares a table for a narrow screen, and drops a row of headings that says nothing. */
function fit(table: Tag) {
  const rows = tagsIn(table.children).filter(({ tag }) => tag === "tr");
  const [labels = [], ...texts] = rows.map(({ children }) => children.map(textOf));
  if (!labels.some(Boolean)) table.children.shift();
  if (labels.length < WORDY.columns || texts.flat().every(({ length }) => length < WORDY.letters))
    return;
  table.attributes = { "data-wordy": true };
  for (const { children } of rows.slice(1)) {
    for (const [column, cell] of (children as Tag[]).entries()) {
      if (labels[column]) cell.attributes = { "data-label": labels[column] };
    }
  }
}

/** A file's sections with all that it says, addressed by its own headings. */
export function sectionsOf(source: string, chapter: string) {
  const slugger = new GithubSlugger();
  const sections: Section[] = [];
  for (const block of markupOf(markdown.parse(source, {}), chapter) as Tag[]) {
    const depth = Number(/^h(\d)$/.exec(block.tag)?.[1]);
    if (depth) {
      const title = textOf(block);
      const slug = slugger.slug(title);
      sections.push({
        address: depth > 1 ? `${chapter}/${slug}` : chapter,
        depth,
        title,
        body: [],
      });
    } else sections.at(-1)?.body.push(block);
  }
  return sections;
}

/** The chapter as a player reads it. A translation takes its addresses from the English file. */
export function compile(source: string, english: string, chapter: string) {
  const originals = sectionsOf(english, chapter);
  const sections = sectionsOf(source.replaceAll("\r\n", "\n").replace(ASIDE, ""), chapter);
  for (const [index, section] of sections.entries()) {
    section.address = originals[index]?.address ?? section.address;
    for (const tag of tagsIn(section.body)) if (tag.tag === "table") fit(tag);
  }
  return sections as Chapter;
}
