import type { ComponentChildren } from "preact";
import { DRAGON_HEAD } from "./dragon";
import { at, both, hexagon, line, oval, rod, shape } from "./draw";
import { NUGGETS, OPEN_CHEST } from "./hoard";
import { GOLD, IRON, RED, SAND, STEEL, WOOD } from "./palette";
import { shipArt } from "./ships";

const CHART = "M-43-30L-15-38L15-30L43-38V30L15 38L-15 30L-43 38Z";
const ANCHOR = "M0-24V38M-17-12H17M-32 12Q-26 36 0 38Q26 36 32 12";

/** The emblems of the games at sea, each about 90 across. */
export const SEA_EMBLEMS: Record<string, ComponentChildren> = {
  islands: [
    shape(oval(0, 25, 45, 19), "#58c4dc", "#174a66", 3.5),
    shape("M-35 27Q-30 8 0 6Q30 8 35 27Q0 41-35 27Z", SAND, WOOD.dark, 3),
    shape("M-26 19Q-18-4 0-4T26 19Q0 27-26 19Z", "#63ab48", "#20502a", 3),
    shape("M-4-42Q8-46 16-40T36-38L28-28L35-17Q24-14 16-19T-4-20Z", GOLD.fill, GOLD.dark, 3.5),
    line("M-5 8V-44", WOOD.dark, 5),
  ],
  treasures: OPEN_CHEST,
  dragons: [
    shape("M2 8Q8 26-4 43H36Q40 14 22-4Z", "#e23d2c", "#420b10", 3.5),
    shape("M5 16Q8 28-1 41H11Q18 28 14 14Z", "#ffd27a"),
    at(3, -3, 1.5, DRAGON_HEAD),
  ],
  move_ship: [
    at(0, -13, 0.95, shipArt(WOOD)),
    shape("M-38 25H16V14L44 31L16 47V37H-38Z", "#58b4d8", "#174a66", 3.5),
  ],
  gold: at(0, 29, 2.15, NUGGETS),
  map: [
    shape(CHART, "#fbecc4"),
    shape("M-15-38L15-30V38L-15 30Z", "#e6cd98"),
    at(-21, -8, 1, shape(hexagon(14), "#63ab48", WOOD.dark, 2.5)),
    at(3, -8, 1, shape(hexagon(14), GOLD.fill, WOOD.dark, 2.5)),
    at(-9, 13, 1, shape(hexagon(14), "#58b4d8", WOOD.dark, 2.5)),
    line("M21 7L34 20M34 7L21 20", RED, 5),
    line(CHART, WOOD.dark, 4),
  ],
  harbour: [
    rod(ANCHOR + oval(0, -33, 8), STEEL, IRON, 7, 3.5),
    both(shape("M35-2L44 21L20 15Z", STEEL, IRON, 3.5)),
  ],
};
