import { useEffect, useRef } from "preact/hooks";
import type { Notice, TableInfo } from "../../protocol";
import { t } from "../../shared/text";
import { notify } from "../../shared/ui/Notice";
import { timerText } from "../people/timers";
import type { TableState } from "../state";

function keyOf({ kind, seat, by, seconds }: Notice) {
  if (kind === "timer_set" && seconds === null) return "notice.timer_off";
  if (kind === "bank_set" && seconds === null) return "notice.bank_off";
  if (by !== seat) return `notice.${kind}` as const;
  if (kind === "regained") return "notice.moved";
  if (kind === "stand_in" || kind === "stand_in_ended") return `notice.${kind}.own` as const;
  return `notice.${kind}` as const;
}

/** What the server told the table about a seat, the timer or the host. */
export const noticeText = ({ seats }: TableInfo, notice: Notice) =>
  t(keyOf(notice), {
    name: notice.name,
    other: seats[notice.by ?? notice.seat]?.name,
    time: timerText(notice.seconds),
  });

/** The log keeps each notice, but a phone shows little of it and the waiting room has none. */
export function useNotices(state: TableState | null) {
  const seen = useRef<number | null>(null);
  useEffect(() => {
    if (!state) return;
    const { notices = [], seat, table } = state;
    const fresh = notices.slice(seen.current ?? notices.length);
    seen.current = notices.length;
    const news = fresh.findLast(({ by }) => by === null || by !== seat);
    // A pause has a callout of its own.
    if (news && news.kind !== "paused") notify(noticeText(table, news));
  }, [state]);
}
