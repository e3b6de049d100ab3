import { at, hexagon, line, oval, ROUND, rod, shape } from "../../../../../shared/art/draw";
import "./great-canal.css";
import { CREAM, RED, WATER, WOOD } from "../../../../../shared/art/palette";

const REACH = 86.8;
const POOL = 44;

const polar = (angle: number, reach: number) => {
  const turn = (angle * Math.PI) / 180;
  return `${(reach * Math.cos(turn)).toFixed(1)} ${(reach * Math.sin(turn)).toFixed(1)}`;
};

const STAKES = [46, 74].map((x) => oval(x, -14, 4.2) + oval(x, 14, 4.2)).join("");
const STAKED = [
  shape(`M28-14H${REACH}V14H28Z`, "#fff3d0a0"),
  line("M30-14H86M30 14H86", WOOD.dark, 4.5),
  line("M30-14H86M30 14H86", CREAM, 2),
  <path d="M36 0H86" stroke={WATER.dark} stroke-width="5" stroke-dasharray="8 10" />,
  shape(STAKES, RED, CREAM, 2),
];

/**
 * Joins the middles of two sides, at angles clockwise from east. It goes under the number token,
 * which it rounds with a pool, and the water runs in at `from`.
 */
export function CanalTile(props: {
  from: number;
  to: number;
  state: "planned" | "dug" | "flowing";
}) {
  const { from, to, state } = props;
  if (state === "planned") {
    return <g {...ROUND}>{[from, to].map((angle) => at(0, 0, 1, STAKED, angle))}</g>;
  }
  const course = `M${polar(from, REACH)}L0 0L${polar(to, REACH)}`;
  const cut = (colour: string, width: number) => [
    line(course, colour, 2 * width),
    shape(oval(0, 0, POOL + width - 12), colour),
  ];
  const along = (d: string, colour: string) =>
    [from, to].map((angle) => at(0, 0, 1, line(d, colour, 2.5), angle));
  // Square ends, so that neighbouring tiles meet without a seam.
  return (
    <g stroke-linejoin="round" stroke-linecap="butt">
      {cut(WOOD.dark, 19)}
      {cut("#e6cd98", 17)}
      {cut("#4a2c16", 13)}
      {cut("#7d5430", 10)}
      {along("M48-6l3 12M58-6l3 12M68-6l3 12M78-6l3 12", "#5e3a1e")}
      {state === "flowing" && (
        <>
          <path
            class="canal-water"
            d={course}
            pathLength={1}
            fill="none"
            stroke="#38b4dc"
            stroke-width="24"
          />
          <g class="canal-pool">
            {shape(oval(0, 0, POOL), "#38b4dc")}
            {along("M48-4q4 4 8 0t8 0M64 5q4 4 8 0t8 0", WATER.light)}
          </g>
        </>
      )}
    </g>
  );
}

const CRACKS =
  "M-78-20l20 4l10-12l14 4M-58-16l-4 20l14 12l-6 18l-20 6M-54 34l18 10l4 20M-36 44l14-12M78 16l-18-2l-10 14l-16-4M60 14l4-22l-14-12l8-18l16-4M50 28l4 18l-20 10l-6 18M34 56l-22-6l-14 12l2 24M12 50l-2-16M-34-70l10 16l20-4l12-12l-4-16M-24-54l-6 20M-4-58l14 14l22-6l8-16M10-44l-2 12";

const STALK = rod("M0 12V-6Q2-16 11-8L13 0M0 6Q-4-6-11 2", "#e6c268", "#5e452c", 3, 1.4);
const WITHERED = [
  [-58, 2],
  [50, -22],
  [-4, -58],
  [20, 52],
] as const;

/** Parched earth over a field that yields nothing yet. It goes under the number token. */
export function DryField() {
  return (
    <g {...ROUND}>
      <g class="tile">
        {shape(hexagon(92), "#b89c78bd", "#7d6244", 2)}
        {line(CRACKS, "#5e452c", 2.8)}
      </g>
      {WITHERED.map(([x, y]) => at(x, y, 1, STALK))}
    </g>
  );
}
