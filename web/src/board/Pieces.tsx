import { useGame } from "../table/game";
import { Figure } from "./Figure";
import { berth, type Places, type Point } from "./places";

const LAYERS = { link: 0, site: 1, hex: 2 };
/** The order of those that share a site. */
const STACKED: Record<string, number> = { lair: -1, wall: -1, metropolis: 1 };
/** Where a knight and a dragon stand when they share a site. */
const DUEL: Record<string, Point> = { lair: { x: 32, y: 14 }, knight: { x: -14, y: -4 } };
/** The events that put a piece down, and its kind where they do not name it. */
const ARRIVALS: Record<string, string | null> = {
  built: null,
  moved: null,
  marched: "knight",
  retreated: "knight",
  metropolis_built: "metropolis",
  pillaged: "settlement",
};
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
        kind in ARRIVALS ? [`${ARRIVALS[kind] ?? piece} ${at}`] : [],
      ),
  );
  const placed = view.pieces
    .flatMap((piece) => {
      const place = places.get(piece.at);
      return place ? [{ ...piece, ...place }] : [];
    })
    .sort(
      (a, b) =>
        LAYERS[a.shape] - LAYERS[b.shape] ||
        a.y - b.y ||
        (STACKED[a.kind] ?? 0) - (STACKED[b.kind] ?? 0),
    );

  return placed.map((piece) => {
    const { kind, at, shape, x, y, angle } = piece;
    const id = `${kind} ${at}`;
    // The only one of its kind keeps its element when it moves, and so glides.
    const lone = shape === "hex" && placed.filter((other) => other.kind === kind).length === 1;
    const token = view.hexes[at]?.number || view.hexes[at]?.awaits_number;
    const aside = kind === "merchant" ? -BESIDE_NUMBER : token ? BESIDE_NUMBER : 0;
    const berthed = kind === "pirate" ? clearOf(harbours, { x, y }) : "";
    const shared = kind in DUEL && placed.some((other) => other.at === at && other !== piece);
    const step = (shared && DUEL[kind]) || { x: aside, y: 0 };
    return (
      <g
        key={lone ? kind : id}
        class="piece"
        data-piece={id}
        data-level={piece.level}
        data-active={piece.active}
        data-lifted={at === lifted?.target}
        style={{ transform: `translate(${x + step.x}px, ${y + step.y}px) ${berthed}` }}
      >
        <g class={justBuilt.has(id) ? "piece-new" : undefined}>
          <Figure piece={piece} angle={angle} />
        </g>
      </g>
    );
  });
}
