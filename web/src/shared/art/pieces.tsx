import type { ComponentChildren } from "preact";
import {
  at,
  body,
  type Classed,
  hexagon,
  line,
  oval,
  Picture,
  ROUND,
  seatMark,
  shadow,
  shape,
} from "./draw";
import { knightArt } from "./knights";
import { type Owner, type SeatTones, seatColour } from "./palette";

const HOUSE = "M-19 18V-1H-23L-8-22H7V-26H14V-18L23-1H20V15L7 18Z";
const CITY = "M-29 23V-17H-32L-17-39L-2-17H-5V-9H21L32 6H29V20L19 23Z";
const ROAD = "M-31-7H31L36-3V3L31 7H-31L-36 3V-3Z";
const CLOAK =
  "M3-38C14-32 19-21 15-10C22 0 22 16 25 28Q0 38-25 28C-22 16-22 0-15-10C-20-22-12-35 3-38Z";
const LAMPLIGHT = "#ffe9a0";

// Kept within a half turn, so that the lit side is always uppermost.
export const upright = (angle: number) => (((angle % 180) + 270) % 180) - 90;

export type PieceDrawing = {
  draw: (tones: SeatTones, angle: number) => ComponentChildren;
  /** The lift and scale that fill an icon. */
  icon: [y: number, scale: number];
  /** How it looks off the board, if that differs. */
  alone?: (tones: SeatTones) => ComponentChildren;
};

export const PIECES: Record<string, PieceDrawing> = {
  settlement: {
    icon: [3, 1.7],
    draw: (tones) => [
      shadow(28, 18),
      body(HOUSE, tones, [
        shape("M7-1H20V15L7 18Z", `${tones.dark}55`),
        shape("M-8-22H12L23-1H8Z", tones.light),
        shape("M-8-22H12L23-1H8Z", `${tones.fill}55`, tones.dark, 1.8),
        shape(oval(-8, -11, 2.4), LAMPLIGHT, tones.dark, 1.4),
        seatMark(tones, -6.5, 6, 8.5),
      ]),
    ],
  },
  city: {
    icon: [7, 1.28],
    draw: (tones) => [
      shadow(35, 22),
      body(CITY, tones, [
        shape("M19 6H29V20L19 23ZM-11-17H-5V23H-11Z", `${tones.dark}55`),
        shape("M-32-17L-17-39L-2-17ZM-5-9H21L32 6H-5Z", tones.light, tones.dark, 1.8),
        shape("M-17-39L-2-17H-13ZM21-9L32 6H19Z", tones.fill, tones.dark, 1.2),
        line("M-5 6V23", tones.dark, 1.8),
        shape("M-25 23V13C-25 5-14 5-14 13V23Z", tones.dark),
        shape("M0 11h5v6H0ZM10 11h5v6H10Z", LAMPLIGHT, tones.dark, 1.4),
        seatMark(tones, -18.5, -5, 8),
      ]),
    ],
  },
  /** The dice games' knight: always awake, with its shield left bare for a number. */
  sentry: { icon: [4, 1.35], draw: (tones) => at(0, 0, 0.9, knightArt(tones, 0, true, false)) },
  road: {
    icon: [0, 1.3],
    draw: (tones, angle) => {
      const turn = upright(angle);
      const bevel = [
        shape("M-35 3H35L31 7H-31Z", `${tones.dark}55`),
        line("M-29-3H29", tones.light, 2.2),
      ];
      return [
        at(1, 3, 1, shape(ROAD, "#20140a40", "#20140a20", 6), turn),
        at(0, 0, 1, [shape(ROAD, tones.fill), bevel, line(ROAD, tones.dark, 3.2)], turn),
        tones.mark && shape(oval(0, 0, 10), tones.fill, tones.dark, 2.4),
        seatMark(tones, 0, 0, 6.2),
      ];
    },
  },
  robber: {
    icon: [0, 1.2],
    draw: () => [
      shadow(30, 30),
      body(CLOAK, { fill: "#3d3a4c", dark: "#14121c", light: "#6f6b88" }, [
        shape("M15-10C22 0 22 16 25 28Q16 32 6 33Q14 12 6-5Z", "#282534"),
        line("M-12-22Q-9-31 0-34M-14 0Q-18 10-20 25M-5 17L-7 29", "#77738f", 2.2),
        shape("M-10-15Q-10-26 1-28Q11-25 10-15Q0-6-10-15Z", "#0d0b12"),
        shape("M-8-20L-2-18Q-6-13-8-20ZM8-20L2-18Q6-13 8-20Z", "#ffd84a", "#ffd84a", 1),
        shape("M-15-9Q0 0 15-9L14-4L-1 7L-16-3Z", "#b52a2a", "#14121c", 1.4),
        shape("M8 12L6 7H16L14 12C25 22 19 28 11 28S-3 22 8 12Z", "#c99a56", "#14121c", 1.6),
        line("M8 12H14", "#14121c", 2),
      ]),
    ],
  },
};

const PAWN: PieceDrawing = { icon: [0, 1.7], draw: (tones) => body(hexagon(20), tones, null) };

export function PieceArt(props: { kind: string; seat: Owner; angle?: number }) {
  const { draw } = PIECES[props.kind] ?? PAWN;
  return <g {...ROUND}>{draw(seatColour(props.seat), props.angle ?? 0)}</g>;
}

export function PieceIcon(props: Classed & { kind: string; seat: number | null }) {
  const { icon, draw, alone } = PIECES[props.kind] ?? PAWN;
  const [y, scale] = icon;
  const tones = seatColour(props.seat);
  return (
    <Picture class={props.class}>{at(0, y, scale, alone?.(tones) ?? draw(tones, -40))}</Picture>
  );
}
