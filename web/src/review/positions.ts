import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { describerFor } from "../games/describer";
import type { Position, Review } from "../protocol";
import { fetchPosition } from "../shared/net/api";
import { reasonText, t } from "../shared/text";
import { notify } from "../shared/ui/Notice";
import { type AnyView, type Running, tableContext } from "../table/context";
import type { Describe } from "../table/HintedMoves";
import type { Session } from "../table/session";

export const STILL: Session = {
  moving: signal(false),
  send: async () => false,
  act: async () => false,
  advise: async () => null,
  transferToken: async () => null,
};

type Reached = Position & { step: number; liveFrom: number };
/** `describe` words the actions of the seat that decided there. */
export type Shown = Reached & { describe: Describe };

/** The table as a spectator sees it. */
export function stateOf({ table, layout, events, steps }: Review, shown: Reached): Running {
  const view = shown.views[0] as AnyView;
  return {
    type: "update",
    full: true,
    more: false,
    table: { ...table, status: "uploaded", hints: false, take_backs: 0 },
    seat: null,
    layout,
    view: { ...view, seat: null, ...("me" in view && { me: null }) },
    prompt: null,
    may_take_back: false,
    orders: null,
    events: events.slice(0, steps[shown.step]?.events),
    chat: [],
    liveFrom: shown.liveFrom,
  };
}

function describerAt(review: Review, reached: Reached) {
  const { views, mover, choices } = reached;
  const own = { seat: mover, view: views[mover ?? 0] as AnyView, prompt: { id: "", choices } };
  return describerFor(tableContext(STILL, { ...stateOf(review, reached), ...own }));
}

/** One request at a time, so that a dragged slider skips what it has passed. */
export function usePosition(review: Review, wanted: number) {
  const [shown, setShown] = useState<Shown | null>(null);
  const busy = useRef(false);
  useEffect(() => {
    if (busy.current || shown?.step === wanted) return;
    busy.current = true;
    const onward = shown?.step === wanted - 1;
    const liveFrom = onward ? shown.liveFrom : (review.steps[wanted]?.events ?? 0);
    fetchPosition(review.table.id, wanted).then(async ({ value, refusal }) => {
      const reached = value && { ...value, step: wanted, liveFrom };
      const describe = reached && (await describerAt(review, reached).catch(() => null));
      busy.current = false;
      if (reached && describe) setShown({ ...reached, describe });
      else notify(refusal ? reasonText(refusal) : t("line.reload"));
    });
  }, [review, wanted, shown]);
  return shown;
}
