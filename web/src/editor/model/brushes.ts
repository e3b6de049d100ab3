/** What a touch on the board does. It judges nothing: the server's checker does. */
import type { MapDraft, MapHex } from "../../protocol";
import {
  byPoint,
  islandsAt,
  isTable,
  listOf,
  type Path,
  pointsIn,
  type Table,
  tableOf,
  valueAt,
  withoutLost,
  withValue,
  wordOf,
} from "./data";
import {
  type Cell,
  cellAt,
  distanceTo,
  nearest,
  neighboursOf,
  parityOf,
  placesAround,
  pointOf,
  type Sort,
  type Spot,
} from "./points";
import { isBarren, poolsOf, TERRAINS, tokenFor, withPoolsRefilled } from "./supply";

/** A harbour that is put down so near a coast is meant for it, in the units of the art. */
const COAST_REACH = 75;

/** Puts a place into one of the map's keys, or takes it out again. */
export interface Placing {
  tool: "place";
  sort: Sort;
  path: Path;
  /** The key holds one place, a list of them, or a table from each to `value`. */
  holds: "one" | "list" | "table";
  value?: string | number;
  /** Whether `value` names a pool, which is made if the map lacks it. */
  pool?: boolean;
  /** The rules that it turns on, if they are off. */
  rules?: Table;
}

export type Brush =
  /** A terrain or a pool's name. `pool` is made if the map lacks it. */
  | { tool: "land"; terrain: string; pool?: Table }
  | { tool: "number"; number: string }
  | { tool: "erase" | "home" | "move" }
  | Placing;

/** Whether it goes on working while the finger is drawn along. */
export const isDragged = ({ tool }: Brush) => ["land", "number", "erase"].includes(tool);

function withHex(draft: MapDraft, cell: Cell, hex: MapHex | null): MapDraft {
  const others = draft.hexes.filter(
    ({ column, row }) => column !== cell.column || row !== cell.row,
  );
  return { ...draft, hexes: hex ? [...others, hex] : others };
}

const withPool = (draft: MapDraft, name: string, pool: Table = {}) =>
  name in poolsOf(draft) ? draft : withValue(draft, ["pools", name], pool);

function withLand(draft: MapDraft, cell: Cell, terrain: string, old?: MapHex) {
  if (old?.terrain === terrain) return draft;
  const hex = { ...cell, terrain, number: "" };
  if (TERRAINS.includes(terrain) && !isBarren(terrain)) {
    hex.number = old?.number || tokenFor(hex, draft.hexes);
  }
  return withHex(draft, cell, hex);
}

function withHome(draft: MapDraft, point: string) {
  const [island, home] = [islandsAt(draft, [point]), pointsIn(draft.data.home)];
  const others = home.filter((each) => !island.has(each));
  const next = others.length < home.length ? others : [...home, point];
  return withValue(draft, ["home"], next.length > 0 ? next : undefined);
}

/** The corner, side or hex that a touch means. */
function placeAt(draft: MapDraft, cell: Cell, spot: Spot, { sort, path }: Placing) {
  const hexes = byPoint(draft.hexes);
  const around = [cell, ...neighboursOf(cell)].flatMap((each) => hexes.get(pointOf(each)) ?? []);
  if (sort === "hex") {
    return hexes.has(pointOf(cell)) || (path[0] === "pirate" && around.length > 0)
      ? pointOf(cell)
      : undefined;
  }
  const onBoard = around.flatMap((hex) => placesAround(hex, sort));
  const dry = around
    .filter(({ terrain }) => terrain !== "sea")
    .flatMap((hex) => placesAround(hex, sort));
  const own = placesAround(cell, sort).filter((place) => onBoard.includes(place));
  const coast = own.filter(
    (place) => dry.includes(place) && dry.indexOf(place) === dry.lastIndexOf(place),
  );
  const [closest, coastal] = [own, coast].map((places) => nearest(places, spot, (place) => place));
  const isNearCoast = coastal && distanceTo(coastal, spot) < COAST_REACH;
  return path[0] === "harbours" && isNearCoast ? coastal : closest;
}

function toggled(old: unknown, place: string, { holds, value = "" }: Placing) {
  if (holds === "one") return old === place ? undefined : place;
  if (holds === "list" && !isTable(old)) {
    const others = listOf(old).filter((each) => each !== place);
    return others.length < listOf(old).length ? others : [...others, place];
  }
  const table = isTable(old) ? old : Object.fromEntries(pointsIn(old).map((each) => [each, ""]));
  const { [place]: was, ...others } = table;
  const isSame = was !== undefined && (holds === "list" || was === value || wordOf(was) === value);
  return isSame ? others : { ...table, [place]: value };
}

function withPlace(draft: MapDraft, place: string, brush: Placing) {
  const next = toggled(valueAt(draft, brush.path), place, brush);
  const isEmpty = pointsIn(next).length === 0 && typeof brush.path.at(-1) === "string";
  const placed = withValue(draft, brush.path, isEmpty ? undefined : next);
  if (!pointsIn(next).includes(place)) return placed;
  const off = Object.entries(brush.rules ?? {}).filter(([name]) => {
    const given = tableOf(draft.data.rules)[name];
    return !given || wordOf(given) === "none";
  });
  return off.reduce((each, [name, value]) => withValue(each, ["rules", name], value), placed);
}

/** The draft after one touch of a stroke. */
export function touched(draft: MapDraft, brush: Brush, spot: Spot, parity = parityOf(draft.hexes)) {
  const cell = cellAt(spot, parity);
  const old = draft.hexes.find(({ column, row }) => column === cell.column && row === cell.row);
  if (brush.tool === "land") {
    const ready = brush.pool ? withPool(draft, brush.terrain, brush.pool) : draft;
    return withLand(ready, cell, brush.terrain, old);
  }
  if (brush.tool === "place") {
    const place = placeAt(draft, cell, spot, brush);
    if (!place) return draft;
    return withPlace(brush.pool ? withPool(draft, String(brush.value)) : draft, place, brush);
  }
  if (!old) return draft;
  if (brush.tool === "number" && !isBarren(old.terrain) && old.number !== brush.number) {
    return withHex(draft, cell, { ...old, number: brush.number });
  }
  if (brush.tool === "home") return withHome(draft, pointOf(cell));
  return brush.tool === "erase" ? withHex(draft, cell, null) : draft;
}

/** What follows from a whole stroke. */
export const finished = (before: MapDraft, after: MapDraft) =>
  withPoolsRefilled(
    before,
    after.hexes.length < before.hexes.length ? withoutLost(before, after) : after,
  );
