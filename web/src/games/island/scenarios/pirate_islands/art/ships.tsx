import { at, body, line, mirror, oval, seatMark, shape } from "../../../../../shared/art/draw";
import { type AnyTones, CREAM, GOLD, IRON, STEEL } from "../../../../../shared/art/palette";
import { PIRATE } from "../../seafarers/art/ships";

const HULL = "M-36-4L-26 6H26L38-6Q36 27 16 27H-18Q-35 26-36-4Z";
const SAIL = "M-24-38H24Q31-18 24 1H-24Q-17-18-24-38Z";
const ENDS = [-45, 45].map((x) => oval(x, 0, 4.2)).join("");

/** A square sail over an iron hull with golden shields, about 75 across and centred. */
export const warshipArt = (tones: AnyTones) =>
  body(HULL + SAIL, tones, [
    shape("M13-38H24Q31-18 24 1H13Q20-18 13-38Z", tones.light),
    seatMark(tones, 0, -18, 10),
    shape(HULL, IRON),
    line("M0 1V7", IRON, 5),
    shape([-19, 0, 19].map((x) => oval(x, 15, 7.5)).join(""), GOLD.fill, GOLD.dark, 1.5),
    line("M-31 1L-27 5M33 0L28 5", STEEL, 2.5),
  ]);

export function warshipOnLink(tones: AnyTones, turn: number) {
  const lean = Math.abs(turn) > 60 ? 0 : turn / 2;
  return [
    at(0, 0, 1, shape(ENDS, tones.fill, CREAM, 2.2), turn),
    at(0, lean ? -8 : 3, 0.94, warshipArt(tones), lean),
  ];
}

/** Three black ships, about 130 across and centred. */
export const FLEET = [
  at(-36, -16, 0.56, PIRATE),
  at(36, -16, 0.56, mirror(PIRATE)),
  at(0, 14, 0.82, PIRATE),
];
