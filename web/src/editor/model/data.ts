/** Reading and changing a map's keys. A file may give any of them a value of the wrong sort. */
import type { MapDraft, MapHex } from "../../protocol";
import { isPoint, neighboursOf, placesAround, pointOf } from "./points";

export type Table = Record<string, unknown>;
export type Path = (string | number)[];

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const tableOf = (value: unknown) => (isTable(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const wordOf = (value: unknown) => (typeof value === "string" ? value.toLowerCase() : "");

export const valueAt = ({ data }: MapDraft, path: Path) =>
  path.reduce<unknown>(
    (value, key) => (typeof key === "number" ? listOf(value)[key] : tableOf(value)[key]),
    data,
  );

function changed(within: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === "number") {
    const inner = changed(listOf(within)[key], rest, value);
    return listOf(within).toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  }
  const inner = changed(tableOf(within)[key], rest, value);
  const { [key]: _, ...others } = tableOf(within);
  return inner === undefined ? others : { ...tableOf(within), [key]: inner };
}

/** `undefined` takes the key out. */
export const withValue = (draft: MapDraft, path: Path, value: unknown): MapDraft =>
  value === undefined && valueAt(draft, path) === undefined
    ? draft
    : { ...draft, data: changed(draft.data, path, value) as MapDraft["data"] };

/** Every point in a value, in order. */
export function pointsIn(value: unknown): string[] {
  if (isTable(value)) return Object.entries(value).flatMap(pointsIn);
  return Array.isArray(value) ? value.flatMap(pointsIn) : isPoint(value) ? [value] : [];
}

export const byPoint = (hexes: MapHex[]) => new Map(hexes.map((hex) => [pointOf(hex), hex]));

/** Without whatever lay only on hexes that have been erased. */
export function withoutLost(before: MapDraft, after: MapDraft): MapDraft {
  const placesOn = ({ hexes }: MapDraft) =>
    hexes.flatMap((hex) => [
      pointOf(hex),
      ...placesAround(hex, "site"),
      ...placesAround(hex, "link"),
    ]);
  const kept = new Set(placesOn(after));
  const lost = new Set<unknown>(placesOn(before).filter((point) => !kept.has(point)));
  function pruned(value: unknown): unknown {
    if (Array.isArray(value)) return value.filter((each) => !lost.has(each)).map(pruned);
    if (!isTable(value)) return value;
    const entries = Object.entries(value).filter((pair) => !pair.some((each) => lost.has(each)));
    return Object.fromEntries(entries.map(([key, inner]) => [key, pruned(inner)]));
  }
  return { ...after, data: pruned(after.data) as MapDraft["data"] };
}

/** The points of the hexes that hang together with these, up to the sea and the map's `borders`. */
export function islandsAt(draft: MapDraft, points: string[]) {
  const [hexes, borders] = [byPoint(draft.hexes), pointsIn(draft.data.borders)];
  const found = new Set(points.filter((point) => hexes.has(point)));
  for (const point of found) {
    const hex = hexes.get(point) as MapHex;
    for (const next of hex.terrain === "sea" ? [] : neighboursOf(hex).map((x) => pointOf(x))) {
      if ((hexes.get(next)?.terrain ?? "sea") !== "sea" && !borders.includes(next)) found.add(next);
    }
  }
  return found;
}

export const playersOf = ({ data }: MapDraft) =>
  [data.players].flat().filter((count): count is number => typeof count === "number");
