import { seatColour } from "../../../../../shared/art";
import { at, body, line, oval, seatMark, shape } from "../../../../../shared/art/draw";
import type { Colour } from "../../../../../shared/art/palette";
import { type AnyTones, CREAM, GOLD, RED, type Tones } from "../../../../../shared/art/palette";

const HULL = "M-31 3Q-22 9-14 9H14Q24 9 34 1Q30 25 14 25H-16Q-29 24-31 3Z";
// Three-cornered, since the square sail is the harbours'.
const SAILS = "M-1-35Q-22-20-24 3H-1ZM3-31Q22-18 25 2L3 4Z";

const COURSE = [-43, -32, 32, 43].map((x) => oval(x, 0, 4.2)).join("");

/** A player's ship, about 65 across and centred. */
export const shipArt = (tones: AnyTones) =>
  body(HULL + SAILS, tones, [
    shape("M-2 3H4V10H-2Z", tones.dark),
    shape("M3-31Q22-18 25 2L3 4Z", tones.light),
    seatMark(tones, -10, -7, 7.5),
    shape("M-27 17H28Q23 25 14 25H-16Q-23 24-27 17Z", `${tones.dark}55`),
    line("M-22 13H22", tones.light, 2.2),
  ]);

/** A ship stays upright and only leans with its link, so a dotted course shows which link that is. */
export function shipOnLink(tones: AnyTones, turn: number) {
  const course = shape(COURSE, tones.fill, CREAM, 2.2);
  const lean = Math.abs(turn) > 60 ? 0 : turn / 2;
  return [at(0, 0, 1, course, turn), at(0, lean ? -9 : 1, 0.94, shipArt(tones), lean)];
}

const BLACK: Tones = { fill: "#34313f", dark: "#100e16", light: "#6f6b88" };
const GALLEON = "M-47 2H-27L-23 15H26L33 7H50Q44 40 22 42H-28Q-45 36-47 2Z";
const BLACK_SAIL = "M-29-40H29Q39-16 31 9L21 5L13 10L3 6L-8 10L-17 5L-29 9Q-22-16-29-40Z";
const PENNANT = "M0-41V-58L26-55L17-51L24-46L3-47V-41Z";

const skull = [
  line("M-15 4L15 17M15 4L-15 17", CREAM, 4),
  shape("M-7 9V4C-18-2-12-17 0-17S18-2 7 4V9Z", CREAM, BLACK.fill, 1.5),
  shape(`${oval(-5, -5, 3.5)}${oval(5, -5, 3.5)}M0-1l2 4h-4Z`, BLACK.dark),
];

/** About 100 across and centred. */
export const PIRATE = body(GALLEON + BLACK_SAIL + PENNANT, BLACK, [
  line("M1 8V15", BLACK.dark, 5),
  shape(PENNANT, RED),
  line("M-42 21H42", RED, 6),
  shape([-22, -7, 8, 23].map((x) => oval(x, 31, 3)).join(""), GOLD.fill),
  line("M-41 8h9M-22-34Q-18-18-21-2", BLACK.light, 2.4),
  at(4, -16, 1.1, skull),
]);

/** A ship, for a picture in the lobby. */
export const shipAt = (x: number, y: number, scale: number, colour: Colour) =>
  at(x, y, scale, shipArt(seatColour(colour)));
