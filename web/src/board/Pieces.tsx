import { PieceArt } from "../art";
import { useGame } from "../table/game";
import { berth, type Places, type Point } from "./places";

const LAYERS = { link: 0, site: 1, hex: 2 };
/** A piece on a hex stands beside the number, so that both can be read. */
export const BESIDE_NUMBER = -50;

/** How far the pirate keeps from a harbour that lies in the same water. */
const CLEARANCE = 62;

/** The step sideways that takes a piece at sea clear of a harbour. */
function clearOf(harbours: Point[], { x, y }: Point) {
  const near = harbours.find((harbour) => Math.hypot(harbour.x - x, harbour.y - y) < CLEARANCE);
  return near ? near.x + Math.sign(x - near.x || 1) * CLEARANCE - x : 0;
}

export function Pieces({ places }: { places: Places }) {
  const { view, events, liveFrom, intent, picking } = useGame();
  const lifted = picking?.picks.find(
    ({ action }) => intent?.kind === "choose" && action === intent.first,
  );
  const harbours = view.harbours.map((harbour) => berth(harbour, places, view.hexes));
  const justBuilt = new Set(
    events
      .slice(liveFrom)
      .flatMap(({ kind, piece, at }) =>
        kind === "built" || kind === "moved" ? [`${piece} ${at}`] : [],
      ),
  );
  const placed = view.pieces
    .flatMap((piece) => {
      const place = places.get(piece.at);
      return place ? [{ ...piece, ...place }] : [];
    })
    .sort((a, b) => LAYERS[a.shape] - LAYERS[b.shape] || a.y - b.y);

  return placed.map(({ kind, at, seat, shape, x, y, angle }) => {
    const id = `${kind} ${at}`;
    // The only one of its kind keeps its element when it moves, and so glides.
    const lone = shape === "hex" && placed.filter((other) => other.kind === kind).length === 1;
    const token = view.hexes[at]?.number || view.hexes[at]?.awaits_number;
    const aside = token ? BESIDE_NUMBER : shape === "hex" ? clearOf(harbours, { x, y }) : 0;
    return (
      <g
        key={lone ? kind : id}
        class="piece"
        data-piece={id}
        data-lifted={at === lifted?.target}
        style={{ transform: `translate(${x + aside}px, ${y}px)` }}
      >
        <g class={justBuilt.has(id) ? "piece-new" : undefined}>
          <PieceArt kind={kind} seat={seat} angle={angle} />
        </g>
      </g>
    );
  });
}
