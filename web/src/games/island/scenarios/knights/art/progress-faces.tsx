import type { ComponentChildren } from "preact";
import { at, both, line, oval, rod, shape } from "../../../../../shared/art/draw";
import { emblemArt, HELMET, SWORD } from "../../../../../shared/art/emblems";
import { goodArt } from "../../../../../shared/art/goods";
import { knightArt } from "../../../../../shared/art/knights";
import {
  CREAM,
  GOLD,
  INK,
  IRON,
  RED,
  STEEL,
  seatColour,
  WATER,
  WOOD,
} from "../../../../../shared/art/palette";
import { PieceArt } from "../../../../../shared/art/pieces";
import { digits } from "../../../../../shared/art/token";
import { shipArt } from "../../seafarers/art/ships";
import { merchantArt, STONE, wallAlone } from "./city-works";
import { COIN, COMMODITIES, SCROLL } from "./commodities";
import { ARROW } from "./emblems";
import { FLASK } from "./tracks";

// One bold subject to a card, within 40 of the origin across and 42 up and down.

const good = (name: string, x: number, y: number, scale: number) =>
  at(x, y, scale, COMMODITIES[name] ?? goodArt(name));
const emblem = (name: string, x: number, y: number, scale: number) =>
  at(x, y, scale, emblemArt(name));
const timber = (d: string, width = 5) => rod(d, WOOD.fill, WOOD.dark, width, 2);
const waves = (y: number) =>
  shape(`M-45 ${y}${"q7.5 7 15 0".repeat(6)}V80H-45Z`, "#2580b4", "#174a66", 2);
const sail = (fill: string) => shipArt({ fill, dark: WOOD.dark, light: CREAM });
const token = (number: string) => [
  shape(oval(0, 0, 19), CREAM, WOOD.dark, 2.5),
  digits(number, INK),
];
const die = (fill: string, pip: string) => [
  shape("M-13-13H13V13H-13Z", fill, INK, 2.5),
  shape(oval(-6, -6, 2.8) + oval(0, 0, 2.8) + oval(6, 6, 2.8), pip),
];
const hammer = [timber("M0 30V-10"), shape("M-15-22H15V-6H-15Z", STEEL, IRON, 2.5)];
const drop = shape("M0-12Q14 8 0 9Q-14 8 0-12Z", WATER.fill, WATER.dark, 2);
const ring = (x: number, y: number) => rod(oval(x, y, 19), GOLD.fill, GOLD.dark, 6, 2.4);
const flag = (fill: string, dark: string) => [
  shape("M0-42Q12-48 22-41T44-40L36-27L43-14Q32-9 22-15T0-15Z", fill, dark, 2.5),
  timber("M0 42V-45", 3.5),
];

const science = {
  alchemist: [
    at(0, -8, 1.1, [
      shape(FLASK, "#eefaf8"),
      shape("M-15 2H15L25 20Q28 29 18 29H-18Q-28 29-25 20Z", "#b04fe0"),
      line(FLASK, IRON, 2.6),
      shape(oval(-3, -4, 3) + oval(3, -14, 2.4) + oval(0, -36, 3.5), "#d1a3ff", "#38115e", 1.2),
    ]),
    at(-21, 31, 1, die(RED, CREAM), -12),
    at(21, 31, 1, die(GOLD.fill, INK), 14),
  ],
  crane: [
    line("M25-36V4M13 14L25 2L37 14", INK, 2.5),
    timber("M-18 42V-38M-34-22L29-38M-18-2L10-32M-34 43H0"),
    timber(`${oval(-18, 22, 16)}M-34 22H-2`, 3),
    shape("M11 13H38V33H11Z", STONE.fill, STONE.dark, 2.5),
  ],
  engineer: [
    at(0, 18, 0.82, wallAlone({ ...WOOD, fill: RED })),
    rod("M-17-12L0-40L17-12M-11-22H11", GOLD.fill, GOLD.dark, 3.5, 2),
    shape(oval(0, -40, 5), GOLD.light, GOLD.dark, 2),
  ],
  inventor: [
    rod("M6-32Q30-32 28-10M-6 34Q-30 34-28 12", GOLD.fill, GOLD.dark, 5, 2),
    shape("M18-12H38L28 1ZM-18 14H-38L-28 1Z", GOLD.fill, GOLD.dark, 2),
    at(-17, -21, 1.05, token("3")),
    at(17, 23, 1.05, token("9")),
  ],
  irrigation: [good("grain", 0, 2, 0.82), waves(36), at(-29, -32, 1, drop), at(29, -32, 1, drop)],
  medicine: [
    rod("M4 8L26-30", WOOD.light, WOOD.dark, 9, 2.5),
    [-42, -6].map((turn) =>
      at(-10, 2, 1, shape("M0 0Q-19-22 0-42Q19-22 0 0V-28", "#63bb48", "#20502a", 2.4), turn),
    ),
    shape("M-33 0H33Q32 26 15 33L20 42H-20L-15 33Q-32 26-33 0Z", "#f4efe2", STONE.dark, 3),
    shape("M0 29C-22 15-8 4 0 13C8 4 22 15 0 29Z", RED),
  ],
  mining: [
    good("ore", 0, 20, 0.72),
    at(
      0,
      -8,
      1,
      [timber("M0 26V-28", 6), shape("M-34-14Q0-50 34-14Q0-30-34-14Z", STEEL, IRON, 2.6)],
      22,
    ),
  ],
  printer: [
    rod("M0-42V-2", STEEL, IRON, 6, 2),
    timber("M-28 42V-30M28 42V-30M-33-30H33M-33 32H33M-16 0H16", 7),
    line("M-17-13L17-18", IRON, 4),
    shape("M-15 9H15L22 42H-22Z", CREAM, WOOD.dark, 2),
    emblem("points", 0, 26, 0.34),
  ],
  road_building: [emblem("route", -2, 4, 0.88), at(-22, -22, 0.7, hammer, -25)],
  smith: [
    shape(
      "M-39 2H34V14Q14 16 14 28L26 42H-22L-10 28Q-10 18-20 17Q-34 14-39 2Z",
      "#66728e",
      IRON,
      3,
    ),
    line("M-28 6H29", STEEL, 2.5),
    rod("M-20-3H14", "#ff8a2a", "#8a2410", 4, 1.8),
    line("M-22-13l-9-7M-15-20l-4-11M24-7l9-3", "#f0701a", 3.5),
    at(13, -26, 0.88, hammer, -105),
  ],
};

const politics = {
  bishop: [
    rod("M29 44V-20C12-22 18-44 31-40Q41-34 32-29", GOLD.fill, GOLD.dark, 3.5, 2),
    shape("M-26 28V44H-16V28ZM-4 28V44H6V28Z", RED, "#571210", 2),
    shape("M-30 30C-44-4-26-26-10-40C6-26 24-4 10 30Z", "#fffdf6", GOLD.dark, 3),
    shape(
      "M-14-34L-10-38L-6-34V-8H6V0H-6V20H13L10 30H-30L-33 20H-14V0H-26V-8H-14Z",
      GOLD.fill,
      GOLD.dark,
      1.8,
    ),
  ],
  constitution: [
    at(0, -2, 0.98, SCROLL),
    shape("M4 24L0 47L11 42L20 48L20 24Z", RED, "#571210", 2),
    emblem("points", 11, 19, 0.46),
  ],
  deserter: [
    at(-8, 0, 1, flag("#fff", IRON), 4),
    at(-14, 19, 0.85, knightArt(seatColour("red"), 1, false), -10),
    at(23, 22, 0.68, ARROW),
  ],
  diplomat: [
    at(0, 33, 0.95, <PieceArt kind="road" seat="red" />),
    at(
      0,
      -10,
      1,
      [
        shape("M-33-23H33V23H-33Z", CREAM, WOOD.dark, 2.6),
        line("M-33-23L0 5L33-23M-33 23L-10-3M33 23L10-3", WOOD.dark, 2),
        shape(oval(0, 4, 10), RED, "#571210", 2),
      ],
      -8,
    ),
  ],
  intrigue: [
    at(6, 6, 0.85, SWORD, 205),
    both(shape("M0-14Q20-28 39-22Q40 12 18 12Q7 12 0 3", "#5a3288", "#22103c", 2.6)),
    both(shape("M8-4Q18-16 30-10Q24 4 8-4Z", CREAM, GOLD.fill, 2)),
  ],
  saboteur: [
    at(
      0,
      6,
      1,
      [
        timber("M0 40V-4", 8),
        shape(
          "M2-50Q4-36 15-30L18-38C34-14 18 0 0 0C-24 0-28-18-14-34L-11-25Q-12-40 2-50Z",
          "#ff7a1f",
          "#6b1a08",
          2.6,
        ),
        shape("M0-26Q18-8 6-2H-6Q-14-10 0-26Z", "#ffe066"),
        shape("M-13-2H13L8 11H-8Z", "#66728e", IRON, 2.5),
      ],
      14,
    ),
    good("brick", -22, 33, 0.38),
  ],
  spy: [
    shape("M-39 0Q0-46 39 0Q0 46-39 0Z", "#fff", IRON, 3.5),
    shape(oval(0, 0, 18), "#2f9a78", IRON, 2.5),
    shape(oval(0, 0, 9), IRON),
    shape(oval(-6, -7, 4), "#fff"),
    line("M-32-26Q0-46 34-30", IRON, 6),
  ],
  warlord: [
    both(at(0, -2, 0.95, SWORD, 38)),
    at(0, 8, 0.78, HELMET),
    shape("M-5-24Q-18-44 0-48Q18-44 5-24Z", RED, "#571210", 2.4),
  ],
  wedding: [
    ring(-13, 14),
    ring(13, 20),
    shape("M0-10C-38-32-14-54 0-37C14-54 38-32 0-10Z", "#e8485a", "#571210", 2.6),
  ],
};

const trade = {
  commercial_harbor: [
    waves(34),
    emblem("harbour", 0, -8, 0.75),
    good("lumber", -22, 31, 0.42),
    good("cloth", 22, 31, 0.42),
  ],
  master_merchant: [
    at(0, 4, 0.85, emblemArt("person")),
    shape("M-25-16C-42-44 30-52 30-24L24-16Q0-24-25-16Z", "#8a2a6a", "#3a0c2a", 2.8),
    shape("M10-24Q14-48 37-46Q32-28 10-24Z", CREAM, WOOD.dark, 2),
    line("M-16 20Q0 38 16 20", GOLD.fill, 4),
    at(0, 34, 0.46, COIN),
  ],
  merchant: at(0, 2, 1.25, merchantArt({ ...WOOD, fill: RED, dark: "#571210" })),
  merchant_fleet: [
    waves(0),
    at(-20, -16, 0.58, sail("#2f9a78")),
    at(21, -20, 0.55, sail("#3f86b8")),
    at(0, 21, 0.9, sail(RED)),
  ],
  resource_monopoly: [
    emblem("crown", 0, -27, 0.52),
    good("lumber", -19, 11, 0.45),
    good("wool", 19, 10, 0.45),
    good("brick", 0, 32, 0.48),
  ],
  trade_monopoly: [
    emblem("crown", 0, -27, 0.52),
    good("paper", -20, 11, 0.44),
    good("cloth", 20, 11, 0.44),
    at(0, 32, 0.6, COIN),
  ],
};

export const PROGRESS_FACES: Record<string, Record<string, ComponentChildren>> = {
  science,
  politics,
  trade,
};
