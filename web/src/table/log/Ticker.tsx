import "./ticker.css";
import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { useTable } from "../context";
import { Line } from "./Line";
import { type LogStyle, logOpen, useEntries } from "./useLog";

/** What others have said since the log was last open. */
function useUnread() {
  const { chat, seat } = useTable();
  const read = useRef(chat.length);
  if (logOpen.value) read.current = chat.length;
  return chat.slice(read.current).filter((line) => line.seat !== seat).length;
}

interface Props {
  log: LogStyle;
  /** It stands in for a log that is still empty. */
  goal: string;
  news?: ComponentChild;
}

/** The end of the log on a small screen, and the button that opens it all with the chat. */
export function Ticker({ log, goal, news }: Props) {
  const entries = useEntries(log);
  const unread = useUnread();
  const lines = useRef<HTMLElement>(null);
  // Two entries are shown if both fit whole.
  const [tooLong, setTooLong] = useState<string>();
  const last = entries.at(-1)?.key;
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = lines.current ?? {};
    if (scrollHeight > clientHeight + 2) setTooLong(last);
  });
  useEffect(
    () => () => {
      logOpen.value = false;
    },
    [],
  );
  return (
    <button
      type="button"
      class="ticker"
      aria-expanded={logOpen.value}
      onClick={() => {
        logOpen.value = !logOpen.value;
      }}
    >
      <span class="unseen">{t("log.title")}</span>
      <span class="ticker-icon">
        <Icon name="chat" />
        {unread > 0 && (
          <b class="badge" title={t("log.unread", { count: unread })}>
            {unread}
          </b>
        )}
      </span>
      <span ref={lines} class="ticker-lines" aria-hidden="true">
        {news ||
          entries
            .slice(tooLong === last ? -1 : -2)
            .map((entry) => <Line key={entry.key} entry={entry} lineOf={log.lineOf} />)}
        {entries.length === 0 && goal}
      </span>
    </button>
  );
}
