/** Keeps a pool's parts in step with its places, so that painting needs no counting. */
import type { MapDraft, MapHex } from "../../protocol";
import { islandsAt, listOf, pointsIn, tableOf, valueAt, withValue, wordOf } from "./data";
import { neighboursOf, pointOf } from "./points";

const FERTILE = ["forest", "hills", "pasture", "fields", "mountains"];
export const TERRAINS = [...FERTILE, "gold", "desert", "sea"];
export const NUMBERS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
export const HARBOURS = ["any", "lumber", "brick", "wool", "grain", "ore"];
/** The printed tokens, in an order of which any beginning is a fair mix. */
const TOKENS = [5, 9, 6, 10, 4, 8, 3, 11, 9, 5, 2, 10, 4, 12, 8, 6, 11, 3];
const HARBOUR_MIX = ["any", "lumber", "grain", "any", "brick", "ore", "any", "wool", "any"];

export const isBarren = (terrain: string) => terrain === "sea" || terrain === "desert";
export const poolsOf = ({ data }: MapDraft) => tableOf(data.pools);
export const isFaceDown = (pool: unknown) => wordOf(tableOf(pool).deal) === "face-down";

const countOf = <T>(items: T[], item: T) => items.filter((each) => each === item).length;

/** The first of the mix that `items` have least of, for its share. */
function scarcest<T>(items: T[], mix: T[], among = mix) {
  const share = (item: T) => (countOf(items, item) + 0.5) / countOf(mix, item);
  return among.toSorted((a, b) => share(a) - share(b))[0] as T;
}

/** What is no part of the mix, such as a desert, was put there on purpose and goes last. */
function resized<T>(items: T[], size: number, mix: T[]) {
  const found = [...items];
  while (found.length < size) found.push(scarcest(found, mix));
  const share = (item: T) => (mix.includes(item) ? countOf(found, item) / countOf(mix, item) : 0);
  while (found.length > Math.max(0, size)) {
    const commonest = [...new Set(found)].sort((a, b) => share(b) - share(a))[0] as T;
    found.splice(found.lastIndexOf(commonest), 1);
  }
  return found;
}

/** A token for new land: one that the map is short of, and that suits its neighbours. */
export function tokenFor(cell: MapHex, hexes: MapHex[]) {
  const near = new Set(neighboursOf(cell).map((each) => pointOf(each)));
  const beside = hexes.filter((hex) => near.has(pointOf(hex))).map(({ number }) => Number(number));
  const barred = beside.some((token) => token === 6 || token === 8) ? [6, 8, ...beside] : beside;
  const fitting = TOKENS.filter((token) => !barred.includes(token));
  const taken = hexes.map(({ number }) => Number(number));
  return String(scarcest(taken, TOKENS, fitting));
}

export const listed = (counts: unknown) =>
  Object.entries(tableOf(counts)).flatMap(([kind, count]) =>
    Array<string>(Math.min(Math.max(0, Math.floor(Number(count)) || 0), 3000)).fill(kind),
  );

export const counted = (items: (string | number)[]) =>
  Object.fromEntries([...new Set(items)].map((item) => [item, countOf(items, item)]));

/** How many hexes, tokens and harbours a pool must supply. */
export function placesOf(draft: MapDraft, name: string) {
  const harbours = Object.values(tableOf(draft.data.harbours)).map(wordOf);
  return {
    hexes: draft.hexes.filter(({ terrain }) => terrain === name).length,
    tokens: draft.hexes.filter(({ terrain, number }) => (number || terrain) === name).length,
    harbours: countOf(harbours, name),
  };
}

/** The hexes that a pool with `over` shuffles. */
export function shuffledBy(draft: MapDraft, over: unknown) {
  const home = islandsAt(draft, pointsIn(draft.data.home));
  const within = Array.isArray(over) ? new Set(pointsIn(over)) : home.size > 0 && home;
  return draft.hexes.filter((hex) => (within ? within.has(pointOf(hex)) : hex.terrain !== "sea"));
}

/** With one token for each of the pool's hexes that produces. */
export function withTokens(draft: MapDraft, name: string) {
  const [pool, places] = [tableOf(poolsOf(draft)[name]), placesOf(draft, name)];
  if (wordOf(pool.deal) === "unnumbered") return draft;
  const hexes = listed(pool.hexes);
  const size = places.tokens + hexes.length - places.hexes - hexes.filter(isBarren).length;
  return withValue(draft, ["pools", name, "tokens"], resized(listOf(pool.tokens), size, TOKENS));
}

function refilled(before: MapDraft, after: MapDraft, name: string) {
  const [pool, path] = [tableOf(poolsOf(after)[name]), ["pools", name]];
  if ("over" in pool) {
    const numbers = (draft: MapDraft) => shuffledBy(draft, pool.over).map(({ number }) => number);
    if (numbers(before).sort().join() === numbers(after).sort().join()) return after;
    // Its own list of tokens would hide the numbers that are painted.
    const { tokens: _, lay: __, ...rest } = pool;
    return withValue(after, path, rest);
  }
  const [had, has] = [placesOf(before, name), placesOf(after, name)];
  if (JSON.stringify(had) === JSON.stringify(has)) return after;
  if (has.hexes + has.tokens + has.harbours === 0) return withValue(after, path, undefined);
  const spare = isFaceDown(pool) ? Math.max(0, listed(pool.hexes).length - had.hexes) : 0;
  const fill = (draft: MapDraft, key: string, size: number, mix: string[]) => {
    const parts = resized(listed(valueAt(draft, [...path, key])), size, mix);
    return withValue(draft, [...path, key], size > 0 ? counted(parts) : undefined);
  };
  const filled = fill(
    fill(after, "hexes", has.hexes + spare, FERTILE),
    "harbours",
    has.harbours,
    HARBOUR_MIX,
  );
  return had.tokens + has.tokens + has.hexes > 0 ? withTokens(filled, name) : filled;
}

export const withPoolsRefilled = (before: MapDraft, after: MapDraft) =>
  Object.keys(poolsOf(after)).reduce((draft, name) => refilled(before, draft, name), after);
