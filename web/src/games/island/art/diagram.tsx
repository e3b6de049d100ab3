/**
 * A few hexes with pieces on them, for the rulebook. A hex is named by its row and its place in it,
 * as "B2". "B2.NE" is one of its corners, and "B2/E" one of its sides.
 */
import type { ComponentChild, ComponentChildren } from "preact";
import { NumberToken, PieceArt, Sea, Terrain } from "../../../shared/art";
import { at, hexagon, line, oval, type Point, ROUND, rod, shape } from "../../../shared/art/draw";
import { goodArt } from "../../../shared/art/goods";
import { knightArt } from "../../../shared/art/knights";
import {
  type Colour,
  CREAM,
  GOLD,
  goodColour,
  INK,
  RED,
  seatColour,
} from "../../../shared/art/palette";
import { digits } from "../../../shared/art/token";
import { HarbourArt } from "./harbour";

const SIDE = 100;
const WIDTH = SIDE * Math.sqrt(3);
const MARGIN = 42;
/** Degrees clockwise from east. */
const CORNERS: Record<string, number> = { SE: 30, S: 90, SW: 150, NW: 210, N: 270, NE: 330 };
const SIDES: Record<string, number> = { E: 0, SE: 60, SW: 120, W: 180, NW: 240, NE: 300 };

/** Every second row is set in by half a hex. A side's angle is that of a road on it. */
export function spot(name: string): Point & { angle: number } {
  const [, letter = "A", place, kind, way = ""] = /^([A-Z])(\d)(?:([./])(\w+))?$/.exec(name) ?? [];
  const row = letter.charCodeAt(0) - "A".charCodeAt(0);
  const bearing = (kind === "." ? CORNERS : SIDES)[way];
  if (!place || (kind && bearing === undefined)) throw new Error(`${name} is no place.`);
  const reach = kind === "." ? SIDE : kind ? WIDTH / 2 : 0;
  const turn = ((bearing ?? 0) * Math.PI) / 180;
  return {
    x: (Number(place) - 1 + (row % 2) / 2) * WIDTH + reach * Math.cos(turn),
    y: row * 1.5 * SIDE + reach * Math.sin(turn),
    angle: (bearing ?? 0) + 90,
  };
}

/** Draws the art at each of the places, which spaces part. */
export const put = (places: string, art: ComponentChild, scale = 1, [dx, dy] = [0, 0]) =>
  places.split(" ").map((name) => at(spot(name).x + dx, spot(name).y + dy, scale, art));

export const pieces = (kind: string, colour: Colour | null, places: string) =>
  places
    .split(" ")
    .map((name) => put(name, <PieceArt kind={kind} seat={colour} angle={spot(name).angle} />));

export const robber = (hex: string) =>
  put(hex, <PieceArt kind="robber" seat={null} />, 1, [-50, 0]);

export const knight = (colour: Colour, level: number, active: boolean, site: string) =>
  put(site, knightArt(seatColour(colour), level, active), 0.9);

/** A harbour on a side of a hex of land. */
export function harbour(side: string, rate: number, good: string | null = null) {
  const turn = ((spot(side).angle - 90) * Math.PI) / 180;
  const [dx, dy] = [Math.cos(turn), Math.sin(turn)];
  const corners = [-50, 50].map((along) => ({
    x: -75 * dx - along * dy,
    y: -75 * dy + along * dx,
  }));
  return put(side, <HarbourArt rate={rate} good={good} corners={corners} />, 1, [75 * dx, 75 * dy]);
}

const disc = (fill: string) => shape(oval(0, 0, 21), fill, CREAM, 4);

export const allowed = (places: string) =>
  put(places, [disc("#20743f"), line("M-10 1L-3 8L10-7", "#fff", 6)]);

export const barred = (places: string) =>
  put(places, [disc(RED), line("M-8-8L8 8M8-8L-8 8", "#fff", 6)]);

/** A number to read off, such as a length or points. */
export const count = (places: string, number: number, aside: [number, number] = [0, 0]) =>
  put(places, [disc(INK), digits(String(number), "#fff")], 1, aside);

/** Rings the number of each hex, as when it is rolled. */
export const rolled = (hexes: string) => put(hexes, rod(oval(0, 0, 38), GOLD.fill, INK, 7, 2));

export const outlined = (hexes: string) => put(hexes, rod(hexagon(88), GOLD.fill, INK, 6, 2));

/** Small cards beside a place, as what is earned there. */
export const income = (place: string, goods: string[], aside: [number, number]) =>
  put(
    place,
    goods.map((good, index) =>
      at((index - (goods.length - 1) / 2) * 40, 0, 1, [
        shape("M-19-25H19V25H-19Z", goodColour(good).light, goodColour(good).dark, 3),
        at(0, 0, 0.36, goodArt(good)),
      ]),
    ),
    1,
    aside,
  );

/** A curved arrow that stops short of both places. It bows to its left, or by a negative amount right. */
export function arrow(from: string, to: string, bow = 40) {
  const [a, b] = [spot(from), spot(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const [start, end] = [30, length - 34];
  const lift = -bow / 2;
  const heading = (Math.atan2(bow + lift, (end - start) / 2) * 180) / Math.PI;
  const art = [
    rod(`M${start} ${lift}Q${(start + end) / 2} ${-bow} ${end} ${lift}`, "#fff", INK, 7, 2.5),
    at(end, lift, 1, shape("M-9-14L15 0L-9 14Z", "#fff", INK, 2.5), heading),
  ];
  return at(a.x, a.y, 1, art, (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI);
}

interface Props {
  /** Each row's hexes, as "forest:5 desert sea". A dot leaves a place empty. */
  rows: string[];
  /** What lies on the land, under its numbers. */
  ground?: ComponentChildren;
  children?: ComponentChildren;
}

export function Diagram({ rows, ground, children }: Props) {
  const hexes = rows
    .flatMap((text, row) =>
      text.split(" ").map((word, place) => {
        const [terrain = "", number] = word.split(":");
        return { name: `${"ABCD"[row]}${place + 1}`, terrain, number };
      }),
    )
    .filter(({ terrain }) => terrain !== ".")
    .map((hex) => ({ ...hex, ...spot(hex.name) }));
  const [xs, ys] = [hexes.map(({ x }) => x), hexes.map(({ y }) => y)];
  const [left, right] = [
    Math.min(...xs) - WIDTH / 2 - MARGIN,
    Math.max(...xs) + WIDTH / 2 + MARGIN,
  ];
  const [top, bottom] = [Math.min(...ys) - SIDE - MARGIN, Math.max(...ys) + SIDE + MARGIN];
  const land = hexes.filter(({ terrain }) => terrain !== "sea" && terrain !== "fog");
  return (
    <svg
      class="diagram"
      viewBox={[left, top, right - left, bottom - top].join(" ")}
      aria-hidden="true"
    >
      <Sea hexes={hexes} land={land} />
      <g {...ROUND}>
        {hexes.map(({ name, terrain }, index) =>
          put(name, <Terrain terrain={terrain} variant={index} />),
        )}
        {ground}
        {hexes.map(
          ({ name, number }) => number && put(name, <NumberToken number={Number(number)} />),
        )}
        {children}
      </g>
    </svg>
  );
}
