import { signal } from "@preact/signals";
import type { SeatInfo } from "../../protocol";
import { type Outline, SEAT_MARKS } from "./seat-marks";

export type Tones = { fill: string; dark: string; light: string };
export type SeatTones = Tones & { ink: string; mark?: Outline };
/** For art that is drawn both as a seat's piece and as nobody's. */
export type AnyTones = Tones & Partial<SeatTones>;

export const DEEP_SEA = "#1c6690";
export const INK = "#33231a";
export const CREAM = "#fff7e2";
export const SAND = "#f0dca8";
export const WOOD: Tones = { fill: "#a86c38", dark: "#56321a", light: "#e9c288" };
export const GOLD: Tones = { fill: "#f7c23c", dark: "#7d4d0e", light: "#ffe793" };
export const RED = "#c9302a";
export const STEEL = "#c5cfdf";
export const IRON = "#2f3750";
export const WATER: Tones = { fill: "#62d0d2", dark: "#14565e", light: "#d2f6f0" };

const NEUTRAL: SeatTones = { fill: "#6b6f78", dark: "#26282e", light: "#a9adb6", ink: "#ffffff" };

export type Colour = SeatInfo["colour"];
/** A seat, whose colour its table decides, or a colour itself for a picture that never changes. */
export type Owner = number | Colour | null;

const TONES: Record<Colour, SeatTones> = {
  blue: {
    fill: "#1f6be0",
    dark: "#0d2a63",
    light: "#7db4ff",
    ink: "#ffffff",
    mark: SEAT_MARKS.disc,
  },
  orange: {
    fill: "#ff8f14",
    dark: "#6b3000",
    light: "#ffca7a",
    ink: "#2b1500",
    mark: SEAT_MARKS.triangle,
  },
  white: {
    fill: "#f1f2f4",
    dark: "#3c424f",
    light: "#ffffff",
    ink: "#22262e",
    mark: SEAT_MARKS.square,
  },
  red: {
    fill: "#d9212e",
    dark: "#570a12",
    light: "#ff8a80",
    ink: "#ffffff",
    mark: SEAT_MARKS.plus,
  },
  green: {
    fill: "#19bd6b",
    dark: "#064226",
    light: "#93f2b8",
    ink: "#03240f",
    mark: SEAT_MARKS.diamond,
  },
  purple: {
    fill: "#9140d6",
    dark: "#38115e",
    light: "#d1a3ff",
    ink: "#ffffff",
    mark: SEAT_MARKS.star,
  },
};

/** In the order in which they go to the seats that choose none. */
export const COLOURS = Object.keys(TONES) as Colour[];

/** By seat, at the table on show. A page shows one table at a time. */
export const seatColours = signal<readonly Colour[]>(COLOURS);

export const GOOD_COLOURS: Record<string, Tones> = {
  lumber: { fill: "#35814a", dark: "#17452b", light: "#b4dca6" },
  brick: { fill: "#cf6238", dark: "#6b2814", light: "#f9cbab" },
  wool: { fill: "#97cb52", dark: "#41661f", light: "#dcf2b0" },
  grain: { fill: "#f0bf3a", dark: "#7d5210", light: "#fff0b3" },
  ore: { fill: "#8190a8", dark: "#333c52", light: "#d8e0ee" },
};

export function seatColour(owner: Owner): SeatTones {
  const colour = typeof owner === "number" ? seatColours.value[owner] : owner;
  return colour ? TONES[colour] : NEUTRAL;
}

export const goodColour = (good: string): Tones => GOOD_COLOURS[good] ?? NEUTRAL;
