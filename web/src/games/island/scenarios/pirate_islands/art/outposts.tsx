import { at, body, line, oval, seatMark, shadow, shape } from "../../../../../shared/art/draw";
import { type AnyTones, CREAM, INK, RED, type Tones } from "../../../../../shared/art/palette";

const STONE: Tones = { fill: "#403c4e", dark: "#100e16", light: "#77738f" };
const KEEP = "M-35 22L-31-18H-36V-40H-22V-31H-8V-40H8V-31H22V-40H36V-18H31L35 22Z";
const BANNER = "M-21-24H21V8L0 19L-21 8Z";

/** The pirates' keep under its owner's banner, about 75 across and centred. */
export const keepArt = (tones: AnyTones) =>
  body(KEEP, STONE, [
    line("M-31-35V-23M-28-10L-30 14", STONE.light, 2.4),
    shape(BANNER, tones.fill, CREAM, 2.5),
    seatMark(tones, 0, -6, 11),
  ]);

/** One red disc for each attack that is still to be won. */
export function fortressArt(tones: AnyTones, strength: number) {
  const gap = Math.min(27, 84 / strength);
  const discs = [...Array(strength).keys()].map((n) =>
    shape(oval((n - (strength - 1) / 2) * gap, 31, 12), RED, CREAM, 3.5),
  );
  return [shadow(42, 22), keepArt(tones), discs];
}

const FLAG = "M-12-34L30-17L-12 0Z";

/** A flag on a landing place, about 55 across. */
export const beachheadArt = (tones: AnyTones) => [
  shape(oval(0, 4, 24, 17), CREAM, tones.dark, 3),
  shape(oval(0, 4, 17, 11), tones.fill),
  at(6, -2, 1, [
    line("M-12 6V-36", CREAM, 9),
    body(FLAG, tones, seatMark(tones, 1, -17, 6.5)),
    line("M-12 6V-36", INK, 4),
  ]),
];
