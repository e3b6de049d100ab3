import { at, line, oval, type Point, ROUND, rod, shape } from "../../../shared/art/draw";
import { goodArt } from "../../../shared/art/goods";
import { CREAM, INK, RED, SAND, WOOD } from "../../../shared/art/palette";
import { digits } from "../../../shared/art/token";
import { lookUp } from "../slots";

const DARK_RED = "#6e1410";
const SPACE = "M-35-17H35L45-7V7L35 17H-35L-45 7V-7Z";
const BOARD = "M-27-24q0-8 8-8h38q8 0 8 8V24q0 8-8 8h-38q-8 0-8-8Z";
const HOUSE = "M-6 7V0H-9L0-9L9 0H6V7Z";

export const townArt = (fill: string, dark: string, house: string) => [
  shape(oval(0.5, 2, 19), "#20140a40"),
  shape(oval(0, 0, 17), fill, dark, 3),
  shape(HOUSE, house, house),
];

export const TOWN = townArt(CREAM, WOOD.dark, "#96683a");

/** An empty site. */
export function MarkArt({ kind }: { kind: string }) {
  return <g {...ROUND}>{lookUp("marks", kind) ?? TOWN}</g>;
}

/** Says what a move would earn. */
export function EarnsBadge({ kind }: { kind: string }) {
  return (
    <g {...ROUND}>
      {shape(oval(0, 0, 16), "#fff", INK, 1.5)}
      {lookUp("earnings", kind)}
    </g>
  );
}

/** A road space that trades, with its signboard at `sign`. */
export function RedRoadArt(props: {
  rate: number;
  good: string | null;
  angle: number;
  sign: Point;
}) {
  const { rate, good, angle, sign } = props;
  return (
    <g {...ROUND}>
      {rod(`M0 0L${sign.x} ${sign.y}`, WOOD.fill, WOOD.dark, 4)}
      {at(
        0,
        0,
        1,
        // Only a dotted outline, since any solid bar would pass for a player's road.
        <path d={SPACE} fill={SAND} stroke={RED} stroke-width="6" stroke-dasharray="0.1 11.5" />,
        angle,
      )}
      {at(sign.x, sign.y, 1, [
        at(1, 3, 1, shape(BOARD, "#20140a4d")),
        shape(BOARD, CREAM),
        shape("M-27 6H27V24q0 8-8 8h-38q-8 0-8-8Z", RED),
        line(BOARD, DARK_RED, 2.5),
        at(0, -13, 0.39, goodArt(good ?? "any")),
        at(0, 18.5, 0.88, digits(`${rate}:1`, "#fff", 4.6)),
      ])}
    </g>
  );
}
