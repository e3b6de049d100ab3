import type { ComponentChildren } from "preact";
import { at, type Classed, line, oval, Picture, rod, shape, UNKNOWN } from "./draw";
import { CREAM, GOLD, INK, RED, WOOD } from "./palette";
import { QUERY } from "./token";

const FLEECE =
  "M-24 18C-40 20-45 2-35-5C-42-20-26-32-15-25C-10-38 10-38 15-27C28-35 43-22 37-10C50-3 46 16 33 16C32 29 15 31 9 24C1 33-20 31-24 18Z";

const log = (x: number, y: number) =>
  at(x, y, 1, [
    rod("M0 0L30-17", WOOD.fill, WOOD.dark, 28, 3.5),
    line("M13-15L30-25", "#cd9254", 4),
    line("M20-3L36-12", "#82502a", 3),
    shape(oval(0, 0, 15.5), "#f5d7a0", WOOD.dark, 3.5),
    line(oval(0, 0, 7) + oval(0, 0, 0.6), "#c48c4c", 2.6),
  ]);

const brick = (x: number, y: number) =>
  at(x, y, 1, [
    shape("M-20-10L-9-22H28V-1L18 12H-20Z", "#9c3620"),
    shape("M-20-10H18V12H-20Z", "#d9552f"),
    shape("M-20-10L-9-22H28L18-10Z", "#f59564"),
    line("M-20-10L-9-22H28V-1L18 12H-20Z", "#571c0c", 3.5),
  ]);

const kernel = shape("M0 0Q-15-9 0-23Q15-9 0 0Z", "#ffcf45", "#96600f", 2.4);
const ear = [
  rod("M0 22V-40", "#dda02a", GOLD.dark, 3, 2.4),
  at(0, -44, 1, kernel),
  [-35, -23, -11].map((y) => [at(0, y, 0.88, kernel, -38), at(0, y, 0.88, kernel, 38)]),
];

export const GOODS: Record<string, ComponentChildren> = {
  lumber: [log(-31, 24), log(0, 26), log(-15, -3)],
  brick: [brick(-24, 24), brick(16, 24), brick(-4, -4)],
  wool: [
    line("M-12 20V38M20 20V38", INK, 8),
    shape(FLEECE, "#fffdf6", "#4d4a3c", 3.5),
    line("M4 13q7 6 13-1q9 2 12-6M8-14q7-4 11 3", "#d6d0ba", 3.5),
    shape(oval(-24, -2, 14, 18) + oval(-39, -10, 9, 5) + oval(-8, -10, 9, 5), "#40332e"),
    shape("M-35-16C-38-26-28-28-24-25C-18-29-9-24-13-16Q-24-10-35-16Z", "#fffdf6", "#4d4a3c", 2.5),
    shape(oval(-30, -3, 2.6) + oval(-18, -3, 2.6), "#fff"),
    line("M-27 8l3 2l3-2", "#e3a59a", 2.4),
  ],
  grain: [
    at(-3, 24, 0.92, ear, -33),
    at(3, 24, 0.92, ear, 33),
    at(0, 21, 1, ear),
    rod("M-7 27H7", "#c9502a", "#571c0c", 5, 2.2),
  ],
  ore: [
    shape("M-40 20L-31-16L-6-37L22-28L39 2L33 30L-14 35Z", "#7886a2"),
    shape("M-31-16L-6-37L22-28L8-8L-14-3Z", "#d2dbec"),
    shape("M-40 20L-31-16L-14-3L-18 22Z", "#a3b0c8"),
    shape("M22-28L39 2L33 30L14 16L8-8Z", "#525e7c"),
    line("M-40 20L-31-16L-6-37L22-28L39 2L33 30L-14 35Z", "#272e44", 3.5),
    shape("M10 38L14 19L31 13L44 24L42 38Z", "#8e9cb8", "#272e44", 3.5),
    shape("M17 21L31 16L39 23L26 27Z", "#d2dbec"),
    shape("M-8-30l2 8l8 2l-8 2l-2 8l-2-8l-8-2l8-2Z", "#fff"),
  ],
};

/** Stands for whichever good one likes. */
const ANY_GOOD = [shape(oval(0, 0, 38), RED), line(QUERY, CREAM, 9)];

/** A good's picture, about 90 across and centred. */
export const goodArt = (good: string) => GOODS[good] ?? (good === "any" ? ANY_GOOD : UNKNOWN);

export function GoodIcon(props: Classed & { good: string }) {
  return <Picture class={props.class}>{goodArt(props.good)}</Picture>;
}
