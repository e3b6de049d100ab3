import { PieceArt } from "../art";
import { useGame } from "../table/game";
import { berth, type Places, type Point } from "./places";

const LAYERS = { link: 0, site: 1, hex: 2 };
/** A piece on a hex stands beside the number, so that both can be read. */
export const BESIDE_NUMBER = -50;

/** How far the pirate keeps from a harbour that lies in the same water. */
const CLEARANCE = 72;

/** The step along the coast, and the shrinking, that take a piece at sea clear of a harbour. */
function clearOf(harbours: ReturnType<typeof berth>[], { x, y }: Point) {
  const near = harbours.find((harbour) => Math.hypot(harbour.x - x, harbour.y - y) < CLEARANCE);
  const [a, b] = near?.corners.toSorted((one, other) => one.y - other.y) ?? [];
  if (!a || !b) return "";
  const step = CLEARANCE / Math.hypot(a.x - b.x, a.y - b.y);
  return `translate(${(a.x - b.x) * step}px, ${(a.y - b.y) * step}px) scale(0.7)`;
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
    const aside = token ? BESIDE_NUMBER : 0;
    const berthed = kind === "pirate" ? clearOf(harbours, { x, y }) : "";
    return (
      <g
        key={lone ? kind : id}
        class="piece"
        data-piece={id}
        data-lifted={at === lifted?.target}
        style={{ transform: `translate(${x + aside}px, ${y}px) ${berthed}` }}
      >
        <g class={justBuilt.has(id) ? "piece-new" : undefined}>
          <PieceArt kind={kind} seat={seat} angle={angle} />
        </g>
      </g>
    );
  });
}
