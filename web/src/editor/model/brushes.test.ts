import { expect, test } from "vitest";
import type { MapDraft } from "../../protocol";
import { type Brush, finished, touched } from "./brushes";
import { listOf, tableOf, valueAt, withValue } from "./data";
import { cellAt, drawnAt, neighboursOf, pointOf } from "./points";
import { listed, placesOf } from "./supply";

const EMPTY: MapDraft = { hexes: [], data: {} };
const FOREST: Brush = { tool: "land", terrain: "forest" };
const FOG: Brush = { tool: "land", terrain: "hidden", pool: { deal: "face-down" } };
const ERASE: Brush = { tool: "erase" };
const HARBOUR: Brush = {
  tool: "place",
  sort: "link",
  path: ["harbours"],
  holds: "table",
  value: "any",
};
const MARK: Brush = {
  tool: "place",
  sort: "site",
  path: ["marks", "chest"],
  holds: "list",
  rules: { chests: "use" },
};

const stroke = (draft: MapDraft, brush: Brush, ...points: string[]) =>
  finished(
    draft,
    points.reduce((each, point) => touched(each, brush, drawnAt(point)), draft),
  );

/** Park and Miller's generator. */
function seeded(seed: number) {
  let state = seed * 7919;
  return (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

test.each([0, 1])("a touch near a hex's corner still means that hex, with parity %i", (parity) => {
  for (const cell of [
    { column: parity, row: 0 },
    ...neighboursOf({ column: parity - 4, row: -2 }),
  ]) {
    const { x, y } = drawnAt(pointOf(cell));
    expect([cellAt({ x, y: y - 95 }, parity), cellAt({ x: x - 80, y: y + 45 }, parity)]).toEqual([
      cell,
      cell,
    ]);
  }
});

test("new land never gets a red token beside another", () => {
  const points = Array.from({ length: 36 }, (_, n) =>
    pointOf({ column: 2 * (n % 6) + (Math.floor(n / 6) % 2), row: Math.floor(n / 6) }),
  );
  const reds = stroke(EMPTY, FOREST, ...points).hexes.filter(({ number }) =>
    ["6", "8"].includes(number),
  );
  const beside = reds.flatMap(neighboursOf).map((cell) => pointOf(cell));
  expect(reds.length).toBeGreaterThan(3);
  expect(reds.filter((hex) => beside.includes(pointOf(hex)))).toEqual([]);
});

test("a mark turns on its rule, outlasts one of its hexes, and goes with the last", () => {
  const marked = stroke(stroke(EMPTY, FOREST, "@0,0", "@4,0"), MARK, "@2,2");
  expect(marked.data).toEqual({ marks: { chest: ["@2,2"] }, rules: { chests: "use" } });
  expect(valueAt(stroke(marked, ERASE, "@0,0"), ["marks", "chest"])).toEqual(["@2,2"]);
  expect(valueAt(stroke(marked, ERASE, "@0,0", "@4,0"), ["marks", "chest"])).toEqual([]);
  const kept = withValue(stroke(marked, MARK, "@2,2"), ["rules", "chests"], "keep");
  expect(valueAt(stroke(kept, MARK, "@2,2"), ["rules", "chests"])).toBe("keep");
});

test("a second tap takes a harbour away, and one far out at sea puts none down", () => {
  const port = stroke(stroke(EMPTY, FOREST, "@0,0"), HARBOUR, "@2,0");
  expect(port.data.harbours).toEqual({ "@2,0": "any" });
  expect(stroke(port, HARBOUR, "@2,0").data).toEqual({});
  expect(stroke(port, HARBOUR, "@20,0")).toEqual(port);
});

test("a tap on any hex of a starting island unmarks it", () => {
  const home = stroke(
    stroke(EMPTY, FOREST, "@0,0", "@4,0", "@12,0"),
    { tool: "home" },
    "@0,0",
    "@12,0",
  );
  expect(stroke(home, { tool: "home" }, "@4,0").data.home).toEqual(["@12,0"]);
});

test("a number painted on a shuffled island replaces the pool's own tokens", () => {
  const pools = { island: { over: "home", lay: "spiral", tokens: [5] } };
  const drawn = { ...stroke(EMPTY, FOREST, "@0,0"), data: { pools } };
  expect(stroke(drawn, { tool: "number", number: "12" }, "@0,0").data.pools).toEqual({
    island: { over: "home" },
  });
});

test.each([1, 2, 3, 4, 5])(
  "after any strokes the fog's parts fit its places, with seed %i",
  (seed) => {
    const below = seeded(seed);
    const point = () => `@${4 * below(5)},${12 * below(3)}`;
    let draft = EMPTY;
    for (let count = 0; count < 60; count++) {
      draft = stroke(draft, [FOG, FOG, FOREST, ERASE][below(4)] as Brush, point(), point());
      const pool = tableOf(valueAt(draft, ["pools", "hidden"]));
      const { hexes } = placesOf(draft, "hidden");
      expect([listed(pool.hexes).length, listOf(pool.tokens).length]).toEqual([hexes, hexes]);
    }
  },
);
