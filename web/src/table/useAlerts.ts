import { useEffect, useRef } from "preact/hooks";
import { t } from "../shared/text";
import type { TableContext } from "./context";
import { sound } from "./sounds";

const HEARD = { won: "won", built: "built", rolled: "rolled", threw: "rolled" } as const;

/** Calls back with the earlier value whenever a count has grown since the page showed it. */
export function useGrowth(count: number, grown: (before: number) => void) {
  const seen = useRef(count);
  useEffect(() => {
    if (count > seen.current) grown(seen.current);
    seen.current = count;
  });
}

/** The tab's title and the sounds, for someone who is looking elsewhere. */
export function useAlerts({ table, seat, events, chat }: TableContext) {
  const mine = seat !== null && table.waits_on.includes(seat);
  const title = t(mine ? "title.my_move" : "app.name");
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = t("app.name");
    };
  }, [title]);
  useEffect(() => {
    if (mine) sound("my_move");
  }, [mine]);
  useGrowth(events.length, (before) => {
    const kinds: string[] = events.slice(before).map(({ kind }) => kind);
    const [, tune] = Object.entries(HEARD).find(([kind]) => kinds.includes(kind)) ?? [];
    if (tune && table.status !== "uploaded") sound(tune);
  });
  useGrowth(chat.length, () => chat.at(-1)?.seat !== seat && sound("chat"));
}
