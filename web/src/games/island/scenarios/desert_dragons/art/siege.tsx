import { at, hexagon, line, oval, ROUND, rod, shadow, shape } from "../../../../../shared/art/draw";
import { CREAM, GOLD, INK, RED } from "../../../../../shared/art/palette";
import { digits } from "../../../../../shared/art/token";
import { COILED, FLAME, SITTING, SLEEPING } from "./dragon";

// What the dragons do to the board. Marks for a hex are centred on it and spare its number token.

const CHAR = "#2a1210";
const CRACKS =
  "M-70 22l14 5l7 12l13 3M-56 27l3-11M66 30l-13 6l-5 13l-14 6M53 36l-1-12M-14 76l8-10l14 1l7-8M-58-38l14-3l8-11M30-60l9 12l16 4";
const SHIELD = "M-20-18H20V4Q20 17 0 24Q-20 17-20 4Z";

export const SIEGE_DEFS = (
  <>
    <g id="art-dragon-coiled">{COILED}</g>
    <g id="art-dragon-awake">{[shadow(36, 40), SITTING]}</g>
    <g id="art-dragon-asleep">{[shadow(50, 40), SLEEPING]}</g>
    <g id="art-scorch">
      <path
        style="rotate: var(--tile-turn)"
        d={hexagon(93) + oval(0, 0, 32)}
        fill={`${CHAR}91`}
        fill-rule="evenodd"
      />
      {line(CRACKS, "#ff5a1a55", 6)}
      {line(CRACKS, "#ffa23c", 1.8)}
      {at(-14, 62, 0.6, FLAME)}
      {at(56, 30, 0.7, FLAME)}
    </g>
  </>
);

// biome-ignore format: one pile a line, back to front
const PILES: [x: number, y: number, scale: number][][] = [
  [[0, -16, 1.1]],
  [[24, -32, 0.8], [-22, -2, 0.85]],
  [[0, -44, 0.72], [-34, -2, 0.72], [36, 0, 0.72]],
  [[0, -52, 0.6], [-40, -22, 0.62], [42, -22, 0.62], [0, 2, 0.72]],
  [[-22, -46, 0.56], [26, -46, 0.56], [-44, 6, 0.58], [48, 6, 0.58], [0, -4, 0.66]],
  [[0, -60, 0.52], [-40, -32, 0.54], [42, -32, 0.54], [-44, 16, 0.56], [48, 16, 0.56], [0, -4, 0.66]],
];

const snore = rod("M-58-40h9l-9 10h9M-41-59h12l-12 13h12", CREAM, INK, 3.5, 2);

/** A lone dragon winds round the number. A `pile`, for a desert, is drawn with its count. */
export function DragonArt(props: { count: number; pile?: boolean; asleep?: boolean }) {
  const { count, asleep = false, pile = asleep || count > 1 } = props;
  if (count < 1) return null;
  if (!pile) return <use href="#art-dragon-coiled" {...ROUND} />;
  const dragon = <use href={`#art-dragon-${asleep ? "asleep" : "awake"}`} />;
  return (
    <g {...ROUND}>
      {PILES[Math.min(count, PILES.length) - 1]?.map(([x, y, scale]) =>
        at(x, asleep ? y - 12 : y, asleep ? scale * 1.12 : scale, dragon),
      )}
      {asleep && snore}
      {at(0, 48, 1.15, [
        shape(SHIELD, asleep ? "#35406e" : "#6e1410", CREAM, 3),
        // Without the times sign, the count reads as the hex's number.
        line("M-15-4l7 8M-8-4l-7 8", "#fff", 2.2),
        at(6, 0, count > 9 ? 0.6 : 0.95, digits(String(count), "#fff")),
      ])}
    </g>
  );
}

export function ScorchedHex() {
  return <use href="#art-scorch" {...ROUND} />;
}

/** Centred on the piece, and small enough to leave its colour in view. */
export function BlockedMark({ on = "road" }: { on?: "road" | "building" }) {
  const cross = [shape(oval(0, 0, 14), CHAR, CREAM, 2.5), line("M-6-6L6 6M6-6L-6 6", "#ff8a3c", 5)];
  return (
    <g {...ROUND}>
      {on === "road"
        ? cross
        : [at(-21, 11, 0.85, FLAME), at(16, -24, 1.15, FLAME), at(20, 12, 0.95, cross)]}
    </g>
  );
}

/** Warns that the dragons take this hex when its number is rolled. */
export function ThreatMark() {
  return (
    <g {...ROUND}>
      {line(oval(0, 0, 37.5), `${CHAR}99`, 9)}
      <path
        d={oval(0, 0, 37.5)}
        fill="none"
        stroke="#ff8a3c"
        stroke-width="4.5"
        stroke-dasharray="10 9.6"
      />
      {at(0, -48, 1, [shape("M0-17L18 13H-18Z", GOLD.light, RED, 3.5), at(0, 2, 0.55, FLAME)])}
    </g>
  );
}
