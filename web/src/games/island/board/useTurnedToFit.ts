import { useMemo } from "preact/hooks";
import type { Layout, View } from "../../../protocol";
import { compact, screenSize } from "../../../shared/ui/screen";
import { barsOf } from "../bar/ExpansionBar";
import { fitsBetterTurned, landSize, turn } from "./turning";

/** The layout as it fits a small screen best. Only the screen turns it, never a move or a panel. */
export function useTurnedToFit(layout: Layout, view: View) {
  const land = useMemo(() => landSize(layout, view), [layout]);
  const turned =
    compact.value && fitsBetterTurned(land, screenSize.value, barsOf(layout).length > 0);
  return useMemo(() => (turned ? turn(layout) : layout), [layout, turned]);
}
