/**
 * Where the rulebook is open. It lies over any page, so its place is in the query of that page's
 * address, and each place that is read is a step in the browser's history.
 */
import { signal } from "@preact/signals";

/** The rules of the table on show, or the contents where there is no table. */
export const FRONT = "";
export const CONTENTS = "contents";

/**
 * `FRONT`, `CONTENTS`, a chapter, a section such as "base/a-seven", or what `about` gives. It is the
 * same in every language.
 */
export type RuleAddress = string;

/** The rule on the first of these topics that has one. The `links.json` files list the topics. */
export const about = (...topics: (string | false | null | undefined)[]): RuleAddress =>
  topics.filter(Boolean).join(",");

export const isAbout = (address: RuleAddress) => /^[^/]*\.[^/]*$/.test(address);

/** The topics `at.NAME` for the table on show: its scenarios, the weightiest first, and its family. */
export const tableTopics = signal("");

export interface Bookmark {
  address: RuleAddress;
  /** How many steps of the history lie within the book. */
  depth: number;
  /** What is typed in the search field. */
  query?: string;
  /** The search that led here. */
  found?: string;
  /** How far the reader had scrolled on leaving. */
  top?: number;
}

/** Null while the book is shut. */
export const bookmark = signal<Bookmark | null>(null);

export const rulePath = (address: RuleAddress, page = "/") =>
  `${page}?rules${address && `=${address}`}`;

/** The browser goes back a moment after it is asked to, and would undo a step made meanwhile. */
let isLeaving = false;

function keep(mark: Bookmark, how: "pushState" | "replaceState") {
  const path = rulePath(mark.address, location.pathname) + location.hash;
  if (!isLeaving) history[how]({ bookmark: mark }, "", path);
  bookmark.value = mark;
}

const forget = () => history.replaceState(null, "", location.pathname + location.hash);

export function openRules(address: RuleAddress, found?: string) {
  keep({ address, found, depth: (bookmark.value?.depth ?? 0) + 1 }, "pushState");
}

/** Changes the present step, so that Back and a reload find it as it was left. */
export function amendBookmark(change: Partial<Bookmark>) {
  if (bookmark.value) keep({ ...bookmark.value, ...change }, "replaceState");
}

export function closeRules() {
  const depth = bookmark.value?.depth;
  bookmark.value = null;
  if (!depth || isLeaving) return;
  // A browser keeps only so many steps, and may have dropped the one before the book.
  isLeaving = depth < history.length;
  if (isLeaving) history.go(-depth);
  else forget();
}

function arrive() {
  const reopened = isLeaving && bookmark.value;
  isLeaving = false;
  if (reopened) keep({ ...reopened, depth: 1 }, "pushState");
  else bookmark.value = history.state?.bookmark ?? null;
}

export function followRules() {
  addEventListener("popstate", arrive);
  arrive();
  const address = new URLSearchParams(location.search).get("rules");
  if (address === null || bookmark.value) return;
  // A shared link has no page behind it, so it gets one to which closing the book can go back.
  forget();
  openRules(address);
}
