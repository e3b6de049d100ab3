import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ChatLine } from "../../protocol";
import { useTable } from "../context";
import { type Facts, factsOf, type Placed, withNotices } from "./entries";
import type { LineOf } from "./Line";

/** How a family of games tells what has happened. */
export interface LogStyle {
  entriesOf(events: Facts[], chat: ChatLine[]): Placed[];
  lineOf: LineOf;
}

/** Whether a small screen shows the whole log. A large one always does. */
export const logOpen = signal(false);

export function useEntries({ entriesOf }: LogStyle) {
  const { events, chat, notices } = useTable();
  return useMemo(
    () => withNotices(entriesOf(events.map(factsOf), chat), notices ?? []),
    [entriesOf, events, chat, notices],
  );
}
