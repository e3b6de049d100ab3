import type { ComponentChildren } from "preact";
import { at, line, oval, type Point, ROUND, rod, shape } from "./draw";
import { emblemArt } from "./emblems";
import { favourArt } from "./favours";
import { goodArt } from "./goods";
import { SHUT_CHEST } from "./hoard";
import { SPADE } from "./knight-emblems";
import { CANAL, CREAM, INK, RED, WOOD } from "./palette";
import { digits, QUERY } from "./token";

const DARK_RED = "#6e1410";
const SPACE = "M-35-17H35L45-7V7L35 17H-35L-45 7V-7Z";
const BOARD = "M-27-24q0-8 8-8h38q8 0 8 8V24q0 8-8 8h-38q-8 0-8-8Z";
const HOUSE = "M-6 7V0H-9L0-9L9 0H6V7Z";

const town = (fill: string, dark: string, house: string) => [
  shape(oval(0.5, 2, 19), "#20140a40"),
  shape(oval(0, 0, 17), fill, dark, 3),
  shape(HOUSE, house, house),
];

const TOWN = town(CREAM, WOOD.dark, "#96683a");
const MARKS: Record<string, typeof TOWN> = {
  canal_town: [...town(CANAL.fill, CANAL.dark, CANAL.dark), line(oval(0, 0, 14.5), CREAM, 2)],
  crossing: [
    shape("M0-18L18 0L0 18L-18 0Z", "#e6d6f5", "#54308a", 3),
    shape("M0-9L2.5-2.5L9 0L2.5 2.5L0 9L-2.5 2.5L-9 0L-2.5-2.5Z", "#7447ad"),
  ],
};

/** An empty site. */
export function MarkArt({ kind }: { kind: string }) {
  return <g {...ROUND}>{MARKS[kind] ?? TOWN}</g>;
}

const EARNINGS: Record<string, ComponentChildren> = {
  canal_tile: at(0, 0, 0.26, goodArt("canal_tile")),
  chit: at(0, 0, 0.29, emblemArt("crossings")),
  dig: [shape(oval(0, 0, 13.5), CANAL.fill), at(0, 0, 0.3, SPADE, 35)],
  treasure: at(-0.5, 0, 0.48, SHUT_CHEST),
  discovery: [shape(oval(0, 0, 13.5), "#4f5788"), at(0, 0, 0.36, line(QUERY, "#fff", 10))],
  island: at(0, -0.5, 0.28, emblemArt("islands")),
  number: [
    shape(oval(0, 0, 13), CREAM, WOOD.fill, 2),
    line("M-2-7L-4 7M4-7L2 7M-6-3H7M-7 3H6", INK, 2.2),
  ],
};

/** Says what a move would earn. */
export function EarnsBadge({ kind }: { kind: string }) {
  const art = EARNINGS[kind] ?? at(0, 0, 0.29, favourArt("back"));
  return (
    <g {...ROUND}>
      {shape(oval(0, 0, 16), "#fff", INK, 1.5)}
      {art}
    </g>
  );
}

const ANY_GOOD = [shape(oval(0, 0, 38), RED), line(QUERY, CREAM, 9)];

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
      {rod(`M0 0L${sign.x} ${sign.y}`, RED, DARK_RED, 5)}
      {at(
        0,
        0,
        1,
        [
          shape(SPACE, "#e0483a", DARK_RED, 2),
          // Pink within, so that it passes for neither the red nor the white road.
          shape("M-32-10.5H32L39-4V4L32 10.5H-32L-39 4V-4Z", "#f7a590"),
          line("M-24 0h8M-4 0h8M16 0h8", "#e0483a", 2.5),
        ],
        angle,
      )}
      {at(sign.x, sign.y, 1, [
        at(1, 3, 1, shape(BOARD, "#20140a4d")),
        shape(BOARD, CREAM),
        shape("M-27 6H27V24q0 8-8 8h-38q-8 0-8-8Z", RED),
        line(BOARD, DARK_RED, 2.5),
        at(0, -13, 0.39, good ? goodArt(good) : ANY_GOOD),
        at(0, 18.5, 0.88, digits(`${rate}:1`, "#fff", 4.6)),
      ])}
    </g>
  );
}
