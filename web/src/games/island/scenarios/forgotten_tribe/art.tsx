import { at, line, oval, shape } from "../../../../shared/art/draw";
import { emblemArt, SWORD, star } from "../../../../shared/art/emblems";
import { goodArt } from "../../../../shared/art/goods";
import { CREAM, GOLD, INK, RED, WOOD } from "../../../../shared/art/palette";
import { digits } from "../../../../shared/art/token";

// Each gift is about 84 across. They differ in outline and in colour, to be told apart when small.

const JADE = { fill: "#0f7a63", dark: "#073d33" };
const SUNBURST = `M${Array.from({ length: 24 }, (_, n) => {
  const [turn, reach] = [(n * Math.PI) / 12, n % 2 ? 36 : 44];
  return `${(reach * Math.sin(turn)).toFixed(1)} ${(-reach * Math.cos(turn)).toFixed(1)}`;
}).join("L")}Z`;

export const POINT_GIFT = [
  line(SUNBURST, CREAM, 8),
  shape(SUNBURST, GOLD.fill, GOLD.dark, 3),
  shape(oval(0, 0, 30), JADE.fill, JADE.dark, 2.5),
  at(0, 0, 0.6, star),
];

const CARD = "M-27-31q0-7 7-7h40q7 0 7 7V31q0 7-7 7h-40q-7 0-7-7Z";

export const CARD_GIFT = at(
  0,
  0,
  1,
  [
    line(CARD, INK, 11),
    shape(CARD, "#5a3288", CREAM, 6),
    at(0, 2, 0.55, SWORD),
    at(0, 0, 0.44, emblemArt("crown")),
  ],
  -8,
);

/** Behind the pale anchor that stands for any harbour. */
const NAVY = "#174a73";
const PENNON = "M-37-38H37V22L0 44L-37 22Z";

/** A harbour that is not yet on a coast is a pennon, so that nobody takes it for a working one. */
export const harbourGift = (good?: string | null) => [
  line(PENNON, CREAM, 9),
  shape(PENNON, good === "any" ? RED : good ? CREAM : NAVY, WOOD.dark, 3.5),
  good === "any"
    ? at(0, -2, 1.3, digits("3:1", "#fff", 5))
    : at(0, -2, 0.72, good ? goodArt(good) : emblemArt("harbour")),
  line("M-42-38H42", WOOD.dark, 7),
];
