import { useEffect, useRef } from "preact/hooks";
import type { TableInfo } from "../protocol";
import { ticketsFor } from "../shared/net/tickets";
import { changeDraft } from "./draft";

const TEMPO = ["pace", "timer", "bank"] as const;

/** What I change at a table of mine is what the lobby offers for the next one. */
export function useRememberedTempo(table: TableInfo | undefined) {
  const seen = useRef(table);
  useEffect(() => {
    const before = seen.current;
    seen.current = table;
    if (!table || !before) return;
    const changed = TEMPO.filter((name) => table[name] !== before[name]);
    if (changed.length === 0 || !ticketsFor(table.id).some(({ seat }) => seat === table.leader))
      return;
    changeDraft(Object.fromEntries(changed.map((name) => [name, table[name]])), table.club);
  }, [table]);
}
