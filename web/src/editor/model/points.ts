/** The editor's addresses, `@X,Y`. A hex lies at twice its column and six times its row. */
import type { MapHex } from "../../protocol";

export type Sort = "hex" | "site" | "link";
export type Cell = Pick<MapHex, "column" | "row">;
type Pair = readonly [number, number];

/** One step of a point, in the units of the art. */
export const UNIT = { x: 25 * Math.sqrt(3), y: 25 };

const CORNERS: Pair[] = [
  [0, -4],
  [2, -2],
  [2, 2],
  [0, 4],
  [-2, 2],
  [-2, -2],
];
const SIDES: Pair[] = [
  [1, -3],
  [2, 0],
  [1, 3],
  [-1, 3],
  [-2, 0],
  [-1, -3],
];
const AROUND: Record<Sort, Pair[]> = { hex: [[0, 0]], site: CORNERS, link: SIDES };

export const isPoint = (value: unknown): value is string =>
  typeof value === "string" && /^@-?\d+,-?\d+$/.test(value);

export const pointOf = ({ column, row }: Cell, [right, down]: Pair = [0, 0]) =>
  `@${2 * column + right},${6 * row + down}`;

const pairOf = (point: string) => point.slice(1).split(",").map(Number) as [number, number];

export function drawnAt(point: string) {
  const [x, y] = pairOf(point);
  return { x: x * UNIT.x, y: y * UNIT.y };
}

export const placesAround = (cell: Cell, sort: Sort) =>
  AROUND[sort].map((step) => pointOf(cell, step));

export const neighboursOf = ({ column, row }: Cell): Cell[] =>
  SIDES.map(([right, down]) => ({ column: column + right, row: row + down / 3 }));

/** Whether columns and rows add up to an odd number on this map. */
export const parityOf = ([first]: Cell[]) => (first ? Math.abs(first.column + first.row) % 2 : 0);

export interface Spot {
  x: number;
  y: number;
}

export function distanceTo(point: string, spot: Spot) {
  const { x, y } = drawnAt(point);
  return Math.hypot(x - spot.x, y - spot.y);
}

export const nearest = <T>(items: T[], to: Spot, pointFor: (item: T) => string) =>
  items.toSorted((a, b) => distanceTo(pointFor(a), to) - distanceTo(pointFor(b), to))[0];

export function cellAt(spot: Spot, parity: number) {
  const row = Math.round(spot.y / (6 * UNIT.y));
  const shift = Math.abs(row + parity) % 2;
  const near = { row, column: 2 * Math.round((spot.x / (2 * UNIT.x) - shift) / 2) + shift };
  const { column, row: found } = nearest([near, ...neighboursOf(near)], spot, pointOf) as Cell;
  // Adding zero turns -0 into 0.
  return { column: column + 0, row: found + 0 };
}
