import "./prose.css";
import { type ComponentChild, h } from "preact";
import type { Markup } from "./chapter";
import { Link } from "./Link";
import type { Findings } from "./search";
import { WORD } from "./vocabulary";

type Sought = Findings["sought"] | undefined;

const WORDS_APART = new RegExp(`(${WORD.source})`, "u");

/** The text, with the words that were sought marked. */
export const marked = (text: string, sought: Sought): ComponentChild =>
  sought
    ? text
        .split(WORDS_APART)
        .map((part, index) => (sought(part) ? <mark key={index}>{part}</mark> : part))
    : text;

function drawn(markup: Markup, sought: Sought): ComponentChild {
  if (typeof markup === "string") return marked(markup, sought);
  const { tag, attributes } = markup;
  const children = markup.children.map((child) => drawn(child, sought));
  if (attributes?.to) return <Link to={attributes.to}>{children}</Link>;
  const element = h(tag, { ...attributes }, children);
  // What may be too wide scrolls by itself, and takes the focus so that keys can scroll it.
  return tag === "table" ? h("div", { class: "wide", tabIndex: 0 }, element) : element;
}

export function Prose({ body, sought }: { body: Markup[]; sought: Sought }) {
  return <>{body.map((block) => drawn(block, sought))}</>;
}
