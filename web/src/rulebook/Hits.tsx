import "./hits.css";
import { t } from "../shared/text";
import type { Book } from "./book";
import { chapterOf } from "./chapter";
import { Link } from "./Link";
import { marked } from "./Prose";
import type { Findings } from "./search";

interface Props {
  book: Book;
  query: string;
  findings: Findings;
}

export function Hits({ book, query, findings: { hits, count, sought } }: Props) {
  return (
    <>
      <p role="status" class={hits.length > 0 ? "unseen" : undefined}>
        {t("rulebook.found", { count })}
      </p>
      <ul class="book-hits">
        {hits.map(({ section: { address, depth, title }, excerpt }) => (
          <li key={address}>
            <Link to={address} found={query}>
              <b>{marked(title, sought)}</b>
              {depth > 1 && <small>{book.sections.get(chapterOf(address))?.title}</small>}
              <p>{marked(excerpt, sought)}</p>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
