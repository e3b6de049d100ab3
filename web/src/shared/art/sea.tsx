import { hexagon, line, noise, type Point, ROUND, shape } from "./draw";
import { SAND } from "./palette";

const HALF_WIDTH = 50 * Math.sqrt(3);
// Clockwise from the top, in half widths and half sides, so that shared corners compare equal.
const CORNERS = [
  { x: 0, y: -2 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: 0, y: 2 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];
const WAVE = "q7 1 12-7q5 8 12 7q7 1 12-7q5 8 12 7";

type Edge = { from: Point; to: Point };

const key = (p: Point) => `${p.x},${p.y}`;
const around = <T,>(ring: T[], i: number) => ring[i % ring.length] as T;
const pair = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The closed coasts of islands and lakes, each with the land on its right. */
function coasts(hexes: readonly Point[], origin: Point): Edge[][] {
  const edges = new Map<string, Edge>();
  for (const hex of hexes) {
    const x = Math.round((hex.x - origin.x) / HALF_WIDTH);
    const y = Math.round((hex.y - origin.y) / 50);
    const ring = CORNERS.map((corner) => ({ x: x + corner.x, y: y + corner.y }));
    ring.forEach((from, i) => {
      const to = around(ring, i + 1);
      const inland = edges.delete(`${key(to)} ${key(from)}`);
      if (!inland) edges.set(`${key(from)} ${key(to)}`, { from, to });
    });
  }
  const leaving = new Map([...edges.values()].map((edge) => [key(edge.from), edge]));
  const place = (p: Point) => ({ x: origin.x + p.x * HALF_WIDTH, y: origin.y + p.y * 50 });
  const loops: Edge[][] = [];
  for (const first of leaving.values()) {
    const loop: Edge[] = [];
    for (let edge: Edge | undefined = first; edge; edge = leaving.get(key(edge.to))) {
      leaving.delete(key(edge.from));
      loop.push({ from: place(edge.from), to: place(edge.to) });
    }
    loops.push(loop);
  }
  return loops;
}

const mirrored = ({ x, y }: Point) => ({ x: y, y: x });

/** Hexes that lie on a side are the mirror image of hexes that stand on a corner. */
function outlines(hexes: readonly Point[], turned = false): Edge[][] {
  if (!turned) return hexes[0] ? coasts(hexes, hexes[0]) : [];
  return outlines(hexes.map(mirrored)).map((loop) =>
    loop.map(({ from, to }) => ({ from: mirrored(to), to: mirrored(from) })).reverse(),
  );
}

/** A closed curve that rounds off each of the points. */
export function rounded(points: Point[]) {
  const halfway = (i: number) => {
    const [a, b] = [around(points, i), around(points, i + 1)];
    return pair((a.x + b.x) / 2, (a.y + b.y) / 2);
  };
  const curves = points.map((p, i) => `Q${pair(p.x, p.y)} ${halfway(i)}`);
  return `M${halfway(points.length - 1)}${curves.join("")}Z`;
}

/** A smooth, wandering line between `out` and `out + wander` from the coast. */
function contour(loop: Edge[], out: number, wander: number) {
  const points = loop.flatMap(({ from, to }) =>
    [0.14, 0.5, 0.86].map((along) => {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const [x, y] = [from.x + dx * along, from.y + dy * along];
      const reach = (out + wander * noise(Math.round(x), Math.round(y))) / 100;
      return { x: x + dy * reach, y: y - dx * reach };
    }),
  );
  return rounded(points);
}

export const ripples = (spots: Point[]) =>
  line(
    spots.map(({ x, y }) => `M${pair(x - 24, y)}${WAVE}m-20 11q7 1 12-6q5 7 12 6`).join(""),
    "#8fd3e666",
    2.6,
  );

/** The water that pales towards a shore. The land is drawn over half of it. */
export const shallows = (shore: string, reach = 1) => [
  line(shore, "#3fb4cc26", 190 * reach),
  line(shore, "#46c2d240", 136 * reach),
  line(shore, "#5cd2d666", 86 * reach),
  line(shore, "#93e8dc99", 44 * reach),
];

/** A sandy verge round the hexes, for the outermost roads to lie on. */
export function verge(hexes: readonly Point[]) {
  const loops = outlines(hexes);
  return shape(loops.map((loop) => contour(loop, 13, 4)).join(""), SAND, "#d9bd80", 3);
}

function waves(loops: Edge[][], hexes: readonly Point[]) {
  const spots: Point[] = [];
  for (const { from, to } of loops.flat()) {
    const reach = 1.3 + 1.5 * noise(Math.round(from.x), Math.round(to.y));
    const spot = { x: from.x + (to.y - from.y) * reach, y: from.y - (to.x - from.x) * reach };
    const clear = (gap: number) => (p: Point) => Math.hypot(p.x - spot.x, p.y - spot.y) > gap;
    if (hexes.every(clear(215)) && spots.every(clear(110))) spots.push(spot);
  }
  return ripples(spots);
}

// Set in by half its width, so that an edge between two sea hexes is not painted twice.
export const SEA_HEX_DEFS = (
  <>
    <g id="art-sea-hex">{line(hexagon(98.5), "#c8f0ff40", 2.6)}</g>
    <g id="art-ripple" stroke-opacity="0.7">
      {ripples([{ x: 0, y: 0 }])}
    </g>
  </>
);

/** Clear, so that the shallows of the islands show through. */
export const seaHex = (variant: number) => [
  <use class="tile" href="#art-sea-hex" />,
  noise(variant, 1) < 0.45 && (
    <use href="#art-ripple" x={30 * noise(variant, 2) - 15} y={50 * noise(variant, 3) - 28} />
  ),
];

/** The water round a board. Where only some `hexes` are `land`, each island has its own shore. */
export function Sea(props: { hexes: readonly Point[]; land?: readonly Point[]; turned?: boolean }) {
  const { hexes, land = hexes, turned } = props;
  const loops = outlines(land, turned);
  const whole = land.length === hexes.length;
  // Narrower among islands, to leave open water in a strait one hex wide.
  const reach = whole ? 1 : 0.62;
  const shore = (out: number, wander: number) =>
    loops.map((loop) => contour(loop, out * reach, wander * reach)).join("");
  const beach = shore(13, 11);
  return (
    <g {...ROUND}>
      {shallows(beach, whole ? 1 : 0.5)}
      <path
        d={shore(33, 10)}
        fill="none"
        stroke="#ffffff99"
        stroke-width="2.5"
        stroke-dasharray="46 16 8 22 70 30"
      />
      {line(shore(16, 15), "#f6fffb", 11)}
      <path d={beach} fill={SAND} stroke="#d9bd80" stroke-width="5" />
      {waves(whole ? loops : outlines(hexes, turned), hexes)}
    </g>
  );
}
