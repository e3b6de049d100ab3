import { t } from "../shared/text";
import type { TableBelow } from "../table/reading";
import { TableMap } from "../table/TableMap";
import { TableRules } from "../table/TableRules";
import type { Book } from "./book";
import { Outline, Shelf } from "./Contents";
import { rulesAt } from "./topics";

/** The page with which the book begins at a table: what holds there, and its chapters. */
export function AtTable({ book, below }: { book: Book; below: TableBelow }) {
  const addresses = rulesAt(below);
  const only = addresses.length === 1 && book.chapters.get(addresses[0] ?? "");
  const chapters = (
    <section>
      <Shelf book={book} addresses={addresses} />
      {only && <Outline chapter={only} />}
    </section>
  );
  // A designer's story comes first, and a shipped map's links come last.
  const map = below.family === "island" && <TableMap table={below.table} />;
  return (
    <div class="stack rules-help">
      <h2 tabIndex={-1}>{t("rulebook.this_table")}</h2>
      {below.table.map !== null && map}
      {below.help?.(chapters) ?? [<TableRules key="tags" table={below.table} />, chapters]}
      {below.table.map === null && map}
    </div>
  );
}
