import { useLayoutEffect, useState } from "preact/hooks";
import type { MapReport } from "../protocol";
import { type Chosen, LOBBY_DEFAULTS } from "../shared/setup";
import type { Occupant, SeatPlan } from "./seatPlan";

const KEY = "landnam.lobby";

/** All that has been chosen for a new table. */
interface Draft {
  picked: string | null;
  map: MapReport | null;
  wanted: number;
  seated: Record<number, Occupant>;
  chosen: Chosen;
  extras: Omit<SeatPlan, "occupants">;
}

const FRESH: Draft = {
  picked: null,
  map: null,
  wanted: 4,
  seated: {},
  chosen: LOBBY_DEFAULTS,
  extras: { screen: false, hints: false, timer: null },
};

function read(): Draft {
  try {
    return { ...FRESH, ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return FRESH;
  }
}

/** The tab keeps it, so that coming back from a table finds the lobby as it was left. */
export function useDraft() {
  const [draft, setDraft] = useState(read);
  useLayoutEffect(() => {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(draft));
    } catch {
      // Storage is full or forbidden, so the lobby will start afresh.
    }
  }, [draft]);
  const setter =
    <Name extends keyof Draft>(name: Name) =>
    (value: Draft[Name]) =>
      setDraft((before) => ({ ...before, [name]: value }));
  return [draft, setter] as const;
}
