import { at, line, oval, rod, shape } from "../../../../../shared/art/draw";
import { CREAM, GOLD, type Tones, WOOD } from "../../../../../shared/art/palette";

export const DYE: Tones = { fill: "#b8246f", dark: "#4a0b2c", light: "#f59ac6" };
const THATCH: Tones = { fill: "#dfb04e", dark: "#5d3d12", light: "#f7dd94" };

/** A length of cloth over a pole, about 85 across. */
export const CLOTH = [
  shape("M-31-31H31V30L21 40L10 30L0 40L-10 30L-21 40L-31 30Z", DYE.fill, DYE.dark, 4),
  line("M-26-15H26M-26 20H26", GOLD.fill, 5),
  shape("M0-9L10 2.5L0 14L-10 2.5ZM-20-2l4 4.5l-4 4.5l-4-4.5ZM20-2l4 4.5l-4 4.5l-4-4.5Z", CREAM),
  rod("M-40-32H40", WOOD.fill, WOOD.dark, 7, 3),
];

const WALL = "M-18-2H18V15Q0 23-18 15Z";
const ROOF = "M0-29Q9-13 26 0Q0 10-26 0Q-9-13 0-29Z";

/** A round hut, about 55 across. */
export const HUT = [
  line(WALL + ROOF, CREAM, 8),
  shape(WALL, "#c9854d", WOOD.dark, 3),
  shape("M-6 19V8Q0 4 6 8V19Z", DYE.fill, DYE.dark, 1.5),
  shape(ROOF, THATCH.fill, THATCH.dark, 3),
  line("M-3-17L-13 0M1-15L0 3M5-14L12 0", THATCH.light, 2.2),
  at(0, -29, 1, shape(oval(0, 0, 3), THATCH.dark)),
];
