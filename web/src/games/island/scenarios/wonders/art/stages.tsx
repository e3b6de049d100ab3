import type { ComponentChild } from "preact";
import { both, line, oval, shape } from "../../../../../shared/art/draw";
import { GOLD, RED, type Tones, WATER } from "../../../../../shared/art/palette";

const MARBLE: Tones = { fill: "#f6eeda", dark: "#5d4c34", light: "#d9c9a3" };
const BRICK: Tones = { fill: "#d9794a", dark: "#5f2610", light: "#f3b58c" };
const GRANITE: Tones = { fill: "#aab5c9", dark: "#2f3750", light: "#dbe2ee" };
const SANDSTONE: Tones = { fill: "#ecc371", dark: "#6b4510", light: "#c99a45" };
const TIMBER: Tones = { fill: "#c58a4c", dark: "#4b2a12", light: "#ecc88f" };
const SLATE = "#3d68b8";
const COPPER = "#3aa58a";
const SHADE = "#3a2c2a";

const block = (d: string, tones: Tones, fill = tones.fill) => shape(d, fill, tones.dark, 3);
const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;
/** A doorway that stands on `y`. */
const arch = (x: number, y: number, half: number, height: number) =>
  `M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${y}Z`;
const arches = (xs: number[], y: number, half: number, height: number, fill = SHADE) =>
  shape(xs.map((x) => arch(x, y, half, height)).join(""), fill);
/** A wall with `teeth` battlements. */
function crenellated(x: number, y: number, width: number, height: number, teeth: number) {
  const step = width / (2 * teeth - 1);
  return `M${x} ${y + height}V${y}${`h${step}v6h${step}v-6`.repeat(teeth - 1)}h${step}v${height}Z`;
}
const pennant = (x: number, y: number, fill: string) => [
  line(`M${x} ${y}v-15`, SHADE, 2.5),
  shape(`M${x} ${y - 16}l13 4.5l-13 4.5Z`, fill, SHADE, 1.5),
];

/** By wonder: what each of its four levels adds, in a square of 100 with the ground at 44. */
export const STAGES: Record<string, ComponentChild[]> = {
  theatre: [
    [block(box(-45, 22, 90, 22), MARBLE), arches([-32, -16, 0, 16, 32], 43, 5, 15)],
    [block(box(-42, 2, 84, 20), MARBLE), arches([-30, -15, 0, 15, 30], 20, 4.5, 13, "#a3262c")],
    [block(box(-39, -14, 78, 16), MARBLE, MARBLE.light), arches([-27, -9, 9, 27], -1, 3.5, 9)],
    [
      pennant(0, -32, GOLD.fill),
      block("M-44-14Q-18-20 0-34Q18-20 44-14Z", MARBLE, RED),
      both(shape("M7-15L1-30L20-15Z", "#fff")),
    ],
  ],
  bridge: [
    [
      shape("M-48 34H48V45H-48Z", WATER.fill, WATER.dark, 2),
      both(block("M15 42L18 14H32L35 42Z", GRANITE)),
    ],
    [
      block("M-48 4H48V26Q42 15 32 16H18Q0 8-18 16H-32Q-42 15-48 26Z", TIMBER),
      line("M-44 9H44", TIMBER.light, 2),
    ],
    both([block(box(18, -28, 14, 32), TIMBER), arches([25], 3, 3.5, 13)]),
    both([
      line("M0-4Q12-6 19-26M31-26Q37-6 47 2M9-8V3M39-8V3", RED, 3.5),
      block("M14-28L25-45L36-28Z", TIMBER, RED),
    ]),
  ],
  wall: [
    [
      block(box(-47, 26, 94, 18), BRICK),
      line("M-45 35H45M-30 28v7M-16 35v7M30 28v7M16 35v7", BRICK.light, 2),
    ],
    [
      block(crenellated(-47, 4, 94, 22, 6), BRICK),
      line("M-45 18H45M-20 18v6M20 18v6", BRICK.light, 2),
    ],
    both([block(crenellated(25, -18, 22, 62, 2), BRICK, "#c2602f"), arches([36], 8, 3, 12)]),
    [
      block(box(-15, -22, 30, 66), BRICK, BRICK.light),
      arches([0], 43, 9, 25),
      arches([-6, 6], -2, 2.5, 11),
      block("M-25-22Q-12-27-8-40H8Q12-27 25-22Z", BRICK, COPPER),
    ],
  ],
  monument: [
    block("M-44 44V35H-35V26H35V35H44V44Z", SANDSTONE),
    [block("M-21 26V12H-25V5H25V12H21V26Z", SANDSTONE), shape(box(-11, 13, 22, 7), SLATE)],
    [
      block("M-14 5L-9-28H9L14 5Z", SANDSTONE),
      line("M-3-20H3M-3-12H3M-4-4H4", SANDSTONE.dark, 2.5),
    ],
    [
      both(line("M15-33L28-31M13-41L24-46", "#f0a01c", 3.5)),
      block("M-10-28L0-46L10-28Z", GOLD, "#ffd84a"),
    ],
  ],
  castle: [
    [block(crenellated(-30, 14, 60, 30, 4), GRANITE), arches([0], 43, 8, 18)],
    both([block(box(26, -4, 19, 48), GRANITE, GRANITE.light), arches([35.5], 18, 3, 11)]),
    [block("M-16 14V-16H16V14Z", GRANITE, GRANITE.light), arches([-6, 6], 4, 2.8, 12)],
    [
      pennant(0, -33, RED),
      block("M-20-16L0-36L20-16Z", GRANITE, SLATE),
      both(block("M23-4L35.5-27L48-4Z", GRANITE, SLATE)),
    ],
  ],
  lighthouse: [
    [
      block("M-42 44L-33 31L-22 33L-19 26H19L25 34L35 32L42 44Z", GRANITE, "#7f8aa1"),
      line("M-12 37l8-3M10 39l7-2", GRANITE.light, 2.5),
    ],
    [block("M-18 26L-15 4H15L18 26Z", MARBLE, RED), arches([0], 25, 4.5, 13)],
    [
      block("M-15 4L-12-16H12L15 4Z", MARBLE, "#fff"),
      arches([0], -2, 2.5, 9),
      block(box(-17, -20, 34, 5), GRANITE, RED),
    ],
    [
      both(shape("M9-27L47-42V-12Z", "#ffd84a", "#e39a12", 1.5)),
      block(box(-9, -34, 18, 14), GRANITE, "#fff2a8"),
      block("M-13-34L0-46L13-34Z", GRANITE, RED),
    ],
  ],
  library: [
    block("M-47 44V37H-42V30H42V37H47V44Z", MARBLE, MARBLE.light),
    [
      shape(box(-36, 2, 72, 27), "#7a3f22"),
      [-38, -16, 6, 28].map((x) => block(box(x, 2, 10, 28), MARBLE)),
    ],
    [
      block("M-44 2V-6L0-20L44-6V2Z", MARBLE),
      shape("M0-10Q-5-14-11-11V-3Q-5-6 0-2Q5-6 11-3V-11Q5-14 0-10Z", SLATE),
    ],
    [
      block("M-25-12C-26-48 26-48 25-12L0-20Z", MARBLE, COPPER),
      shape(oval(0, -42, 4.5), GOLD.fill, GOLD.dark, 2),
    ],
  ],
};
