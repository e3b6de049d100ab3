import type { ComponentChildren } from "preact";
import { at, both, line, oval, rod, shape } from "../../../../../shared/art/draw";
import { knightArt } from "../../../../../shared/art/knights";
import { CREAM, GOLD, IRON, RED, seatColour, WOOD } from "../../../../../shared/art/palette";
import { RAIDER } from "./barbarians";
import { merchantArt } from "./city-works";
import { SHIELD, trackArt, trackColour } from "./tracks";

/** For a knight that is nobody's in particular. */
const LIVERY = { fill: "#5a6f9c", dark: "#1a2644", light: "#b4c4e6", ink: "#ffffff" };

export const ARROW = [
  line("M-22-9H0V-22L25 0L0 22V9H-22Z", CREAM, 9),
  shape("M-22-9H0V-22L25 0L0 22V9H-22Z", "#3fae7c", "#124634", 3.5),
];

export const blade = [
  shape("M-6 22V-40L0-51L6-40V22Z", "#eef3fa", IRON, 3),
  rod("M0 26V40M-12 24H12", GOLD.fill, IRON, 5, 3),
];

const hood = [
  shape("M3-38C20-30 24-12 19 0L27 26H-27L-19 0C-24-18-14-35 3-38Z", "#3d3a4c", "#14121c", 3.5),
  shape(oval(0, -10, 14, 12), "#0d0b12"),
  both(shape("M11-15L2-11Q9-4 11-15Z", "#ffd84a", "#ffd84a")),
];

const card = (track: string, x: number, turn: number) => {
  const { fill, dark } = trackColour(track);
  const face = "M-21-32H21V32H-21Z";
  return at(
    x,
    Math.abs(x) / 4,
    1,
    [shape(face, CREAM, dark, 3.5), at(0, 0, 0.8, shape(face, fill))],
    turn,
  );
};

const turret = (x: number, top: number, track: string) =>
  at(x, 0, 1, [
    shape(`M-13 42V${top}H13V42Z`, GOLD.fill, GOLD.dark, 3.5),
    shape(`M-17 ${top}l17-28l17 28Z`, trackColour(track).fill, trackColour(track).dark, 3.5),
    line(`M0 ${top + 12}v7`, GOLD.dark, 6),
  ]);

export const KNIGHTS_BADGE = at(
  0,
  6,
  0.98,
  knightArt({ ...seatColour("red"), fill: RED }, 3, true),
);

/** The emblems of Cities & Knights, each about 90 across. */
export const KNIGHT_EMBLEMS: Record<string, ComponentChildren> = {
  track_trade: trackArt("trade"),
  track_politics: trackArt("politics"),
  track_science: trackArt("science"),
  politics: trackArt("politics"),
  science: trackArt("science"),
  knights: KNIGHTS_BADGE,
  metropolises: [
    turret(-27, 4, "trade"),
    turret(27, 4, "science"),
    turret(0, -17, "politics"),
    shape("M-7 42V30Q0 20 7 30V42Z", GOLD.dark),
  ],
  defender: [
    both(at(0, 0, 1.12, blade, 45)),
    at(0, 3, 0.8, [
      shape(SHIELD, GOLD.fill, GOLD.dark, 5),
      at(0, -1, 0.8, shape(SHIELD, RED)),
      shape("M-15 20V-6L-19-10V-24h9v6h6v-6h8v6h6v-6h9V-10L15-6V20H5V8H-5V20Z", CREAM),
    ]),
  ],
  merchant: at(0, 0, 1.45, merchantArt({ ...WOOD, fill: "#2f9a78", dark: "#124634" })),
  progress_cards: [
    card("trade", -19, -20),
    card("science", 19, 20),
    card("politics", 0, 0),
    at(0, 0, 0.3, trackArt("politics")),
  ],
  barbarians: RAIDER,
  activate: at(0, 2, 1.04, knightArt(LIVERY, 1, true)),
  promote: [at(-13, 6, 1.05, knightArt(LIVERY, 2, false)), at(25, 14, 0.95, ARROW, -90)],
  move_knight: [at(-19, 3, 1.1, knightArt(LIVERY, 1, false)), at(22, 10, 0.98, ARROW)],
  chase: [at(18, -2, 1, hood, 14), at(-22, 11, 0.92, knightArt(LIVERY, 1, false))],
};
