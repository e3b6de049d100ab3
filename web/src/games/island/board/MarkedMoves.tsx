import "./marked-moves.css";
import type { ZoomTransform } from "d3-zoom";
import { markedMoves } from "../../../table/Hint";
import { useGame } from "../game";
import type { Places } from "./places";

/** Radii, each the larger of so many pixels and so many units of the layout. */
const SIGN = { pixels: 9, units: 20 };
const RING = { pixels: 16, units: 55 };

/** Signs at the places of the moves that a hint or the review speaks of. */
export function MarkedMoves({ places, lens }: { places: Places; lens: ZoomTransform }) {
  const [sign = 0, ring = 0] = [SIGN, RING].map((r) => Math.max(r.pixels, r.units * lens.k));
  const taken = new Set<string>();
  const marks = markedMoves(useGame()).flatMap(({ action, label, tone }) => {
    const at = action.split(" ").at(-1) ?? "";
    const place = places.get(at);
    if (!place || taken.has(at)) return [];
    taken.add(at);
    // A hex's number must stay readable, so it gets a ring with the sign on its rim.
    const lift = place.shape === "hex" ? -ring : 0;
    const transform = `translate(${lens.apply([place.x, place.y])})`;
    return (
      <g key={at} class="marked-move" data-tone={tone} data-at={at} transform={transform}>
        {lift < 0 && <circle class="ring" r={ring} />}
        <circle cy={lift} r={sign} />
        <text y={lift} font-size={1.4 * sign}>
          {label}
        </text>
      </g>
    );
  });
  if (marks.length === 0) return null;
  return (
    <svg class="board-layer marked-moves" aria-hidden="true">
      {marks}
    </svg>
  );
}
