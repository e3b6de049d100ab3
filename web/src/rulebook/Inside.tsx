import { useLayoutEffect } from "preact/hooks";
import { amendBookmark, type Bookmark, FRONT, isAbout } from "../shared/rules";
import { t } from "../shared/text";
import { compact } from "../shared/ui/screen";
import { tableBelow } from "../table/reading";
import { currentBook } from "./book";
import { Margin } from "./Contents";
import { Page } from "./Page";
import { resolved } from "./topics";

/** All of the book that is fetched on demand. */
export function Inside({ mark, query }: { mark: Bookmark; query: string }) {
  const book = currentBook();
  const below = tableBelow.value;
  const address = isAbout(mark.address) ? (resolved(mark.address, below) ?? FRONT) : mark.address;
  useLayoutEffect(() => {
    if (address !== mark.address) amendBookmark({ address });
  }, [mark.address]);
  if (!book) return null;
  if (book === "failed") return <p class="book-page">{t("line.reload")}</p>;
  return (
    <>
      {!compact.value && <Margin book={book} address={address} />}
      <Page book={book} mark={{ ...mark, address }} query={query} below={below} />
    </>
  );
}
