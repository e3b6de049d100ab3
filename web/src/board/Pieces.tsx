import { PieceArt } from "../art";
import { useGame } from "../table/game";
import type { Places } from "./places";

const LAYERS = { link: 0, site: 1, hex: 2 };
/** A piece on a hex stands beside the number, so that both can be read. */
export const BESIDE_NUMBER = -50;

export function Pieces({ places }: { places: Places }) {
  const { view, events, liveFrom } = useGame();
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
    const lone = seat === null && placed.filter((other) => other.kind === kind).length === 1;
    const aside = shape === "hex" && view.hexes[at]?.number ? BESIDE_NUMBER : 0;
    return (
      <g
        key={lone ? kind : id}
        class="piece"
        data-piece={id}
        style={{ transform: `translate(${x + aside}px, ${y}px)` }}
      >
        <g class={justBuilt.has(id) ? "piece-new" : undefined}>
          <PieceArt kind={kind} seat={seat} angle={angle} />
        </g>
      </g>
    );
  });
}
