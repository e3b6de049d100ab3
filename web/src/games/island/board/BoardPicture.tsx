import { useMemo } from "preact/hooks";
import type { Layout, View } from "../../../protocol";
import { CurrentTable, type Running } from "../../../table/context";
import type { Session } from "../../../table/session";
import { useNewGame } from "../game";
import { Slot } from "../slots";
import { Island } from "./Island";
import { Pieces } from "./Pieces";
import { placesOf, worthSeeing } from "./places";

/** Room around the outermost points, in layout units. */
const MARGIN = 60;

/** The whole board with nothing to tap, for the waiting room. */
export function BoardPicture(props: { session: Session; state: Running<View, Layout> }) {
  const game = useNewGame(props.session, props.state);
  const places = useMemo(() => placesOf(game.layout), [game.layout]);
  const points = worthSeeing(game.view, places, []);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [right, bottom] = [Math.max(...xs) + MARGIN, Math.max(...ys) + MARGIN];
  return (
    <CurrentTable.Provider value={game}>
      <Slot name="Defs" />
      <svg
        class="board-layer"
        viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
        aria-hidden="true"
      >
        <Island places={places} />
        <Slot name="UnderPieces" places={places} />
        <Pieces places={places} />
        <Slot name="OverPieces" places={places} />
      </svg>
    </CurrentTable.Provider>
  );
}
