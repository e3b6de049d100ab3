import type { Update } from "../protocol";

/** The latest update, with the layout and all events, chat and notices that came before it. */
export interface TableState extends Update {
  /** Events from this index on happened while we watched. Only they are animated. */
  liveFrom: number;
}

export function merge(before: TableState | null, update: Update): TableState {
  const layout = update.layout ?? before?.layout ?? null;
  if (update.full || !before) return { ...update, layout, liveFrom: update.events.length };
  return {
    ...update,
    layout,
    // The past of a very long game comes in several updates.
    liveFrom: before.more ? before.events.length + update.events.length : before.liveFrom,
    events: [...before.events, ...update.events],
    chat: [...before.chat, ...update.chat],
    notices: [...(before.notices ?? []), ...(update.notices ?? [])],
  };
}

/** The index of the last roll if we saw it happen. It serves as a key that restarts animations. */
export function liveRoll({ events, liveFrom }: Pick<TableState, "events" | "liveFrom">) {
  const index = events.findLastIndex(({ kind }) => kind === "rolled");
  return index >= liveFrom ? index : null;
}
