import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Bookmark, CONTENTS, FRONT } from "../shared/rules";
import { t } from "../shared/text";
import type { TableBelow } from "../table/reading";
import { AtTable } from "./AtTable";
import type { Book } from "./book";
import { ChapterPage } from "./ChapterPage";
import { Contents } from "./Contents";
import { chapterOf } from "./chapter";
import { Hits } from "./Hits";
import { bestOf, coverage, type Findings, PASSAGES } from "./search";
import { rulesAt } from "./topics";

/** Away from a table, a search is most likely to be about this chapter. */
const USUAL = ["base"];

/** Brings a section to the top, or the passage that was sought if that would be out of sight. */
function reveal(page: HTMLElement, address: string, sought?: Findings["sought"]) {
  const section = page.querySelector(`[data-address="${CSS.escape(address)}"]`);
  if (section && address.includes("/")) section.scrollIntoView();
  else page.scrollTop = 0;
  if (!section || !sought) return;
  const passages = [...section.querySelectorAll<HTMLElement>(PASSAGES.join())];
  const marksIn = (passage: Element) =>
    [...passage.querySelectorAll("mark")].map((mark) => mark.textContent).join(" ");
  const best = bestOf(passages, (passage) => coverage(marksIn(passage), sought));
  if (best?.querySelector("mark")) best.scrollIntoView({ block: "nearest" });
}

interface Props {
  book: Book;
  mark: Bookmark;
  query: string;
  below: TableBelow | null;
}

/** The part of the book that scrolls. */
export function Page({ book, mark, query, below }: Props) {
  const { address, depth, found, top } = mark;
  const page = useRef<HTMLDivElement>(null);
  const near = below ? rulesAt(below).map(chapterOf) : USUAL;
  const words = query || found;
  const findings = useMemo(
    () => (words ? book.search(words, near) : undefined),
    [book, words, near.join()],
  );
  const chapter = book.chapters.get(chapterOf(address));

  useLayoutEffect(() => {
    const element = page.current as HTMLElement;
    if (top !== undefined && query === (mark.query ?? "").trim()) element.scrollTop = top;
    else reveal(element, query ? FRONT : address, findings?.sought);
    if (query || document.activeElement?.matches("[type=search]")) return;
    // The link that led here is gone, and a screen reader should go on from the heading.
    const within = element.querySelector(`[data-address="${CSS.escape(address)}"]`) ?? element;
    within.querySelector<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
  }, [book, address, depth, query]);

  // A chapter has many pictures, and the table below changes with every move.
  const text = useMemo(
    () => chapter && <ChapterPage chapter={chapter} address={address} sought={findings?.sought} />,
    [chapter, address, findings],
  );

  function shown() {
    if (query && findings) return <Hits book={book} query={query} findings={findings} />;
    if (address === FRONT && below) return <AtTable book={book} below={below} />;
    return text ?? <Contents book={book} />;
  }
  const isLost = !query && ![FRONT, CONTENTS].includes(address) && !book.sections.has(address);
  return (
    <div ref={page} class="book-page">
      {isLost && <p class="book-lost">{t("rulebook.lost")}</p>}
      {shown()}
    </div>
  );
}
