import { line, oval, shape } from "../../../../../shared/art/draw";
import { CREAM, type Tones } from "../../../../../shared/art/palette";

const DARK = "#14202e";
/** For each face, its pips on a grid of three by three, read in rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Where the fleet stops if the lower die shows this face. */
export function stopArt(face: number) {
  const pips = (PIPS[face - 1] ?? []).map((n) =>
    oval(((n % 3) - 1) * 13, (Math.floor(n / 3) - 1) * 13, 5.2),
  );
  return [
    shape("M-16-25H16Q25-25 25-16V16Q25 25 16 25H-16Q-25 25-25 16V-16Q-25-25-16-25Z", DARK),
    shape(pips.join(""), CREAM),
  ];
}

/** It points to the right. */
export const HEADING = line("M-8-15L8 0L-8 15", `${DARK}cc`, 8);

export const wake = (d: string) => line(d, `${DARK}38`, 16);

/** A white flag, where the fleet attacks nobody. */
export const TRUCE = [
  shape("M-14-26Q-2-32 8-26T28-25V1Q18 6 8 0T-14 0Z", "#fff", DARK, 3),
  line("M-15-28V26", DARK, 5),
];

/** A link that a line may take, lying flat. */
export function courseArt(tones: Tones, size: number) {
  const dots = [-27, 0, 27].map((x) => oval(x, 0, size)).join("");
  return [line(dots, CREAM, 7), shape(dots, tones.fill, tones.dark, 2)];
}
