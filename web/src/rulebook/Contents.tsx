import "./contents.css";
import { useLayoutEffect } from "preact/hooks";
import { SHELVES } from "../games/book";
import { t } from "../shared/text";
import type { Book } from "./book";
import { type Chapter, chapterOf } from "./chapter";
import { Link } from "./Link";
import { COVERS } from "./parts";

/** A chapter's sections, as a line of links that wraps. */
export function Outline({ chapter: [, ...sections] }: { chapter: Chapter }) {
  if (sections.length === 0) return null;
  return (
    <ul class="book-outline" aria-label={t("rulebook.sections")}>
      {sections
        .filter(({ depth }) => depth === 2)
        .map(({ address, title }) => (
          <li key={address}>
            <Link to={address}>{title}</Link>
          </li>
        ))}
    </ul>
  );
}

/** Links to chapters or sections, each with the picture on its chapter's cover. */
export function Shelf({ book, addresses }: { book: Book; addresses: string[] }) {
  const coverOf = (address: string) =>
    COVERS.find(({ rule }) => rule === address) ??
    COVERS.find(({ rule }) => rule === chapterOf(address));
  return (
    <ul class="book-shelf">
      {addresses.map((address) => (
        <li key={address}>
          <Link to={address}>
            <span class="book-cover">{coverOf(address)?.art}</span>
            {book.sections.get(address)?.title}
          </Link>
        </li>
      ))}
    </ul>
  );
}

const onShelf = (shelf: string) =>
  COVERS.filter((cover) => cover.shelf === shelf).map(({ rule }) => rule);

export function Contents({ book }: { book: Book }) {
  return (
    <div class="stack">
      <h2 tabIndex={-1}>{t("rulebook.contents")}</h2>
      {SHELVES.map((shelf) => (
        <section key={shelf}>
          <h3>{t(`rulebook.shelf.${shelf}`)}</h3>
          <Shelf book={book} addresses={onShelf(shelf)} />
        </section>
      ))}
    </div>
  );
}

/** The contents beside the page of a large screen. The open chapter shows its sections. */
export function Margin({ book, address }: { book: Book; address: string }) {
  const open = chapterOf(address);
  useLayoutEffect(() => {
    document.querySelector(".book-margin [aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [address]);
  const entries = (shelf: string) =>
    onShelf(shelf).flatMap((name) => {
      const chapter = book.chapters.get(name) ?? [];
      return name === open ? chapter : chapter.slice(0, 1);
    });
  return (
    <nav class="book-margin" aria-label={t("rulebook.contents")}>
      {SHELVES.map((shelf) => (
        <ul key={shelf} aria-label={t(`rulebook.shelf.${shelf}`)}>
          {entries(shelf).map(({ address: to, depth, title }) => (
            <li key={to} data-depth={depth}>
              <Link to={to} aria-current={to === address ? "page" : undefined}>
                {title}
              </Link>
            </li>
          ))}
        </ul>
      ))}
    </nav>
  );
}
