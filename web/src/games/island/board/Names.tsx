import { useMemo } from "preact/hooks";
import type { Layout, View } from "../../../protocol";
import { useGame } from "../game";
import { type Disc, type Edges, LINE_HEIGHT, leaderOf, placeLabels } from "./labels";
import { BESIDE_NUMBER } from "./Pieces";
import { berth, type Places } from "./places";

/** Radii, in layout units. */
const ROOM = {
  mark: 24,
  building: 30,
  number: 38,
  robber: 30,
  road: 8,
  target: 20,
  ring: 54,
  sign: 36,
};
const SMALLEST_PX = 11.2;
const LARGEST_PX = 14;
const USUAL_SIZE = 21;

type Board = Pick<View, "hexes" | "harbours" | "pieces">;

function obstaclesOf({ hexes, harbours, pieces }: Board, layout: Layout, places: Places): Disc[] {
  const standing = pieces.flatMap(({ at }) => {
    const place = places.get(at);
    if (place?.shape === "hex") return [{ x: place.x + BESIDE_NUMBER, y: place.y, r: ROOM.robber }];
    return (place?.ends ?? []).flatMap((end) =>
      [0, 0.3, 0.6].map((along) => {
        const { x, y } = place ?? end;
        return { x: x + (end.x - x) * along, y: y + (end.y - y) * along, r: ROOM.road };
      }),
    );
  });
  return [
    ...layout.hexes.filter(({ id }) => hexes[id]?.number).map((at) => ({ ...at, r: ROOM.number })),
    ...harbours.map((harbour) => ({
      ...berth(harbour, places, { hexes, harbours }),
      r: ROOM.sign,
    })),
    ...standing,
  ];
}

interface Props extends Edges {
  places: Places;
  /** The places on offer, which no name may lie under. */
  targets: string[];
  /** One layout unit in pixels. */
  scale: number;
}

function draw(board: Board, layout: Layout, size: number, props: Omit<Props, "scale">) {
  const { places, targets, ...edges } = props;
  const marks = layout.marks.map((mark) => {
    const { x = 0, y = 0 } = places.get(mark.at) ?? {};
    const built = board.pieces.some(({ at, seat }) => at === mark.at && seat !== null);
    return { ...mark, x, y, r: built ? ROOM.building : ROOM.mark };
  });
  const offered = targets
    .flatMap((id) => places.get(id) ?? [])
    .filter(({ shape }) => shape !== "site");
  const obstacles = [
    ...obstaclesOf(board, layout, places),
    ...offered.map(({ x, y, shape }) => ({ x, y, r: shape === "hex" ? ROOM.ring : ROOM.target })),
  ];
  const labels = placeLabels(marks, size, { obstacles, lands: layout.hexes, ...edges });
  const leaders = labels.flatMap((label) => leaderOf(label) ?? []);
  const names = labels.map(({ of, lines, x, y }) => (
    <text key={of.at} class="place-name" data-kind={of.kind} font-size={size}>
      {lines.map((line, row) => (
        <tspan key={line} x={x} y={y + (row - (lines.length - 1) / 2) * LINE_HEIGHT * size}>
          {line}
        </tspan>
      ))}
    </text>
  ));
  return [...leaders.map((ends, index) => <line key={index} class="leader" {...ends} />), ...names];
}

/** The names of towns and crossings. They never shrink past reading, so zooming in shows more. */
export function Names({ places, targets, scale, ...edges }: Props) {
  const { layout, view } = useGame();
  const size = Math.ceil(Math.max(SMALLEST_PX / scale, Math.min(USUAL_SIZE, LARGEST_PX / scale)));
  const { hexes, harbours, pieces } = view;
  const board = JSON.stringify({ hexes, harbours, pieces });
  return useMemo(
    () => draw(JSON.parse(board), layout, size, { places, targets, ...edges }),
    [board, layout, size, places, targets.join(), ...Object.values(edges)],
  );
}
