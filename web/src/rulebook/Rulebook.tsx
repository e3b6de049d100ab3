import "./rulebook.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amendBookmark, type Bookmark, CONTENTS, closeRules, FRONT } from "../shared/rules";
import { t } from "../shared/text";
import { Button } from "../shared/ui/Button";
import { Icon, IconButton } from "../shared/ui/Icon";
import { lazy } from "../shared/ui/lazy";
import { tableBelow } from "../table/reading";
import { Link } from "./Link";

const Inside = lazy(
  async () => (await import("./Inside")).Inside,
  () => <p class="book-page">{t("line.reload")}</p>,
);

/** Safari limits how often the history may change, so the query is saved only after a pause. */
const TYPING_MS = 300;

/** The search field's text. It belongs to one step of the history, so Back returns to the hits. */
function useQuery({ depth: step, query = "" }: Bookmark) {
  const [typed, setTyped] = useState<{ step: number; text: string }>();
  const text = typed?.step === step ? typed.text : query;
  useLayoutEffect(() => setTyped(undefined), [step]);
  useLayoutEffect(() => {
    if (text === query) return;
    const timer = setTimeout(() => amendBookmark({ query: text, top: undefined }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [step, text, query]);
  return { text, type: (text: string) => setTyped({ step, text }) };
}

/** The table would take a key or a tap as cancelling a move that is half made. */
const keepInside = (event: Event) => event.stopPropagation();

/** The book's frame, which opens at once in front of the page. A table plays on behind it. */
export function Rulebook({ mark }: { mark: Bookmark }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const below = tableBelow.value;
  const query = useQuery(mark);
  // A page cannot be scrolled to its section until the dialog is on show.
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.setAttribute("closedby", "any");
    dialog.current?.showModal();
    dialog.current?.focus();
    setShown(true);
    // Closing it properly gives the focus back to what opened it.
    const opened = dialog.current;
    return () => opened?.close();
  }, []);

  /** Before a link is followed, this notes what Back is to restore. */
  function markPlace({ target }: Event) {
    if (!(target as Element).closest("a")) return;
    const top = dialog.current?.querySelector(".book-page")?.scrollTop;
    amendBookmark({ query: query.text, top });
  }

  const here = (to: string) => (to === mark.address && !query.text ? "page" : undefined);
  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      class="paper rulebook"
      aria-label={t("rulebook.title")}
      onClose={closeRules}
      onClickCapture={markPlace}
      onClick={keepInside}
      onKeyDown={keepInside}
    >
      <header>
        {mark.depth > 1 && (
          <IconButton icon="back" label={t("rulebook.back")} onClick={() => history.back()} />
        )}
        <search>
          <Icon name="search" />
          <input
            type="search"
            enterKeyHint="search"
            autocomplete="off"
            aria-label={t("rulebook.search")}
            placeholder={t("rulebook.search")}
            value={query.text}
            onInput={({ currentTarget }) => query.type(currentTarget.value)}
            onKeyDown={({ key, currentTarget }) => {
              // This puts a phone's keyboard away, which covers the hits.
              if (key === "Enter") currentTarget.closest("dialog")?.focus();
            }}
          />
        </search>
        <IconButton icon="close" label={t("ui.close")} onClick={() => dialog.current?.close()} />
      </header>
      {isShown && <Inside mark={mark} query={query.text.trim()} />}
      <nav class="book-ways" aria-label={t("rulebook.title")}>
        {below && (
          <Link to={FRONT} aria-current={here(FRONT)}>
            {t("rulebook.this_table")}
          </Link>
        )}
        <Link to={CONTENTS} aria-current={here(CONTENTS) ?? (below ? undefined : here(FRONT))}>
          {t("rulebook.contents")}
        </Link>
        {below && (
          <Button
            class={below.isMyMove ? "button primary" : "button"}
            onClick={() => dialog.current?.close()}
          >
            <Icon name="back" />
            {t(below.isMyMove ? "rulebook.my_move" : "rulebook.return")}
          </Button>
        )}
      </nav>
    </dialog>
  );
}
