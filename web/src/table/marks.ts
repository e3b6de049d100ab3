import { signal } from "@preact/signals";
import type { HintedMove } from "../protocol";

/** A move that is pointed out on the board, if it has a place there. */
export interface Mark {
  action: string;
  label: string;
  tone: "played" | "better" | "hinted" | "other";
}

/** The replay's. Those of a live table follow from its hint. */
export const replayMarks = signal<Mark[]>([]);

/** A move is marked together with the one that it is made for. */
export const marksOf = (actions: (string | null)[], label: string, tone: Mark["tone"]) =>
  actions.flatMap((action): Mark[] => (action ? [{ action, label, tone }] : []));

export const hintMarks = (moves: HintedMove[], chosen: number) =>
  moves.flatMap(({ action, then }, number) =>
    number === chosen
      ? marksOf([action, then], String(number + 1), "hinted")
      : marksOf([action], String(number + 1), "other"),
  );
