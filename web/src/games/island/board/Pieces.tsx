import { PieceArt } from "../../../shared/art";
import { factsOf } from "../../../table/log/entries";
import { useGame } from "../game";
import { firstOf, lookUp } from "../slots";
import { berth, type Places, type Point } from "./places";

const LAYERS = { link: 0, site: 1, hex: 2 };
/** The events that put down the piece that they name. */
const ARRIVALS = ["built", "moved"];
/** A piece on a hex stands beside the number, so that both can be read. */
export const BESIDE_NUMBER = -50;

/** How far a piece at sea keeps from a harbour that lies in the same water. */
const CLEARANCE = 72;
/** How far it steps from the middle of water that has several harbours. */
const AMONG = 56;

/** The step towards whichever corner or side of the hex is furthest from all of its harbours. */
function between(harbours: Point[], { x, y }: Point) {
  const steps = Array.from({ length: 12 }, (_, n) => {
    const turn = (n * Math.PI) / 6;
    const [dx, dy] = [AMONG * Math.cos(turn), AMONG * Math.sin(turn)];
    const room = Math.min(...harbours.map((each) => Math.hypot(x + dx - each.x, y + dy - each.y)));
    return { dx, dy, room };
  });
  const { dx, dy } = steps.reduce((best, step) => (step.room > best.room ? step : best));
  return `translate(${dx}px, ${dy}px) scale(0.6)`;
}

/** The step along the coast, and the shrinking, that take a piece at sea clear of a harbour. */
function clearOf(harbours: ReturnType<typeof berth>[], { x, y }: Point) {
  const near = harbours.filter((harbour) => Math.hypot(harbour.x - x, harbour.y - y) < CLEARANCE);
  if (near.length > 1) return between(near, { x, y });
  const [a, b] = near[0]?.corners.toSorted((one, other) => one.y - other.y) ?? [];
  if (!a || !b) return "";
  const step = CLEARANCE / Math.hypot(a.x - b.x, a.y - b.y);
  return `translate(${(a.x - b.x) * step}px, ${(a.y - b.y) * step}px) scale(0.7)`;
}

export function Pieces({ places }: { places: Places }) {
  const { view, layout, events, liveFrom, intent, picking } = useGame();
  const lifted = picking?.picks.find(
    ({ action }) => intent?.kind === "choose" && action === intent.first,
  );
  const harbours = view.harbours.map((harbour) => berth(harbour, places, view));
  const justBuilt = new Set(
    events
      .slice(liveFrom)
      .map(factsOf)
      .flatMap(({ kind, piece, at }) => {
        const arrived = ARRIVALS.includes(kind) ? piece : lookUp("arrivals", kind);
        return arrived ? [`${arrived} ${at}`] : [];
      }),
  );
  const placed = view.pieces
    .flatMap((piece) => {
      const place = places.get(piece.at);
      const placement = lookUp("placements", piece.kind) ?? {};
      return place ? [{ ...piece, ...place, placement }] : [];
    })
    .sort(
      (a, b) =>
        LAYERS[a.shape] - LAYERS[b.shape] ||
        a.y - b.y ||
        (a.placement.layer ?? 0) - (b.placement.layer ?? 0),
    );

  return placed.map((piece) => {
    const { kind, at, shape, x, y, angle } = piece;
    const id = `${kind} ${at}`;
    // The only one of its kind keeps its element when it moves, and so glides.
    const lone = shape === "hex" && placed.filter((other) => other.kind === kind).length === 1;
    const token = view.hexes[at]?.number || view.hexes[at]?.awaits_number;
    const { rightOfNumber, avoidsHarbours, whenShared } = piece.placement;
    const aside = rightOfNumber ? -BESIDE_NUMBER : token ? BESIDE_NUMBER : 0;
    const berthed = avoidsHarbours ? clearOf(harbours, { x, y }) : "";
    const shared = whenShared && placed.some((other) => other.at === at && other !== piece);
    const step = shared ? whenShared : { x: aside, y: 0 };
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
          {firstOf(layout, (scenario) => scenario.figure?.(piece, angle)) ?? (
            <PieceArt kind={kind} seat={piece.seat} angle={angle} />
          )}
        </g>
      </g>
    );
  });
}
