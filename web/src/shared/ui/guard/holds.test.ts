import { describe, expect, test } from "vitest";
import { type Cause, DOUBLE_MS, Holds, NOTICE_MS, REFLOW_MS } from "./holds";

/** Each control is a square of 50 pixels in one row: its left edge, and perhaps what it says. */
type Row = Record<string, number | [left: number, meaning: string]>;

function page(first: Row) {
  const holds = new Holds<string>();
  function show(row: Row, cause: Cause, now: number) {
    const sights = Object.entries(row).map(([name, at]) => {
      const [left, meaning] = typeof at === "number" ? [at, name] : at;
      return [name, { meaning, box: { left, right: left + 50, top: 0, bottom: 50 } }] as const;
    });
    holds.see(new Map(sights), cause, now);
  }
  show(first, "news", 0);
  return {
    holds,
    show,
    held: (now: number) => [...holds.fromPointer(now).keys()],
    tap: (control: string | null, x: number) => holds.press({ x, y: 25 }, control, 1000),
  };
}

describe("news", () => {
  test("does not hold the first controls of a page", () => {
    expect(page({ play: 0 }).held(0)).toEqual([]);
  });

  test.each<[string, Row, string]>([
    ["appears", { accept: 0, end: 100, counter: 200 }, "counter"],
    ["moves", { accept: 30, end: 100 }, "accept"],
    ["changes its meaning", { accept: [0, "another offer"], end: 100 }, "accept"],
  ])("holds for a moment the one control that %s", (_, row, control) => {
    const { show, held } = page({ accept: 0, end: 100 });
    show(row, "news", 1000);
    show(row, "news", 1200);
    expect(held(1000 + NOTICE_MS - 1)).toEqual([control]);
    expect(held(1000 + NOTICE_MS)).toEqual([]);
  });

  test("holds what lay under a control that it took away", () => {
    const { show, held } = page({ accept: 0, end: 10, road: 60 });
    show({ end: 10, road: 60 }, "news", 1000);
    expect(held(1000)).toEqual(["end"]);
  });

  test("is not blamed for a scroll or a small shift", () => {
    const { show, held } = page({ end: 0 });
    show({ end: 200 }, "motion", 1000);
    show({ end: 205 }, "news", 1001);
    expect(held(1001)).toEqual([]);
  });
});

describe("a second tap", () => {
  test("does not repeat a move, or slip onto its neighbour", () => {
    const { holds, show, held, tap } = page({ roll: 0, end: 55, trade: 200 });
    tap("roll", 45);
    holds.move();
    show({ roll: 0, end: 55, trade: 200 }, "input", 1000);
    expect(held(1600)).toEqual(["roll", "end"]);
    expect(held(1000 + DOUBLE_MS)).toEqual([]);
  });

  test("does not repeat what only the server answers", () => {
    const { show, held, tap } = page({ undo: 0 });
    tap("undo", 25);
    show({ undo: 0 }, "news", 1020);
    show({ undo: 0 }, "motion", 1500);
    expect(held(1600)).toEqual(["undo"]);
  });

  test("repeats what the page answered by itself, and may go on to a neighbour", () => {
    const { show, held, tap } = page({ ore: 0, wool: 55 });
    tap("ore", 45);
    show({ ore: 0, wool: 55 }, "input", 1000);
    expect(held(1100)).toEqual([]);
  });

  test.each<[string, Row, string]>([
    ["another control", { end: 0, far: 200 }, "end"],
    ["the same with other words", { cancel: [0, "end"], far: 200 }, "cancel"],
    ["one on top", { cancel: 0, build: 10, far: 200 }, "build"],
  ])("does not work %s, though what opened elsewhere is ready", (_, row, control) => {
    const { show, held, tap } = page({ cancel: 0 });
    tap("cancel", 25);
    show(row, "input", 1000);
    expect(held(1000)).toEqual([control]);
    expect(held(1600)).toEqual([control]);
  });

  test("does not work the edge of what a closed dialog had covered", () => {
    const { show, held, tap } = page({ close: 0, end: 45 });
    tap("close", 48);
    show({ end: 45 }, "input", 1000);
    expect(held(1600)).toEqual(["end"]);
  });

  test("does not work a control that came where the first found none", () => {
    const { show, held, tap } = page({ far: 200 });
    tap(null, 25);
    show({ far: 200, roll: 0 }, "news", 1010);
    expect(held(1600)).toEqual(["roll"]);
  });

  test("finds the places ready, though the board has just closed in on them", () => {
    const { show, held, tap } = page({ road: 0 });
    tap("road", 25);
    show({ road: 0, place: 200 }, "input", 1000);
    show({ road: 0, place: 300 }, "news", 1030);
    expect(held(1030)).toEqual([]);
    show({ road: 0, place: 200 }, "news", 1000 + REFLOW_MS);
    expect(held(1000 + REFLOW_MS)).toEqual(["place"]);
  });
});

describe("a key", () => {
  test.each(["Enter", " ", "r"])("makes one move when %j is pressed twice or held", (key) => {
    const { holds } = page({ roll: 0 });
    expect(holds.fromKey("roll", key, false, 1000)).toBe(false);
    holds.press(key, "roll", 1000);
    holds.move();
    expect(holds.fromKey("roll", key, false, 1600)).toBe(true);
    expect(holds.fromKey("roll", key, true, 5000)).toBe(true);
    expect(holds.fromKey("roll", key, false, 1000 + DOUBLE_MS)).toBe(false);
  });

  test("repeats what the page answered by itself", () => {
    const { holds, show } = page({ zoom: 0 });
    holds.press("Enter", "zoom", 1000);
    show({ zoom: 0 }, "input", 1000);
    expect(holds.fromKey("zoom", "Enter", true, 1030)).toBe(false);
  });

  test("does not follow the focus that its first press moved, unless the player steers", () => {
    const { holds, show } = page({ road: 0 });
    holds.press("Enter", "road", 1000);
    show({ road: 0, place: 200 }, "input", 1000);
    holds.focused("place", "input", 1000);
    expect(holds.fromKey("place", "Enter", false, 1600)).toBe(true);
    holds.steered("ArrowDown");
    expect(holds.fromKey("place", "Enter", false, 1600)).toBe(false);
  });

  test("waits a moment when news has moved the focus, but a shortcut does not", () => {
    const { holds } = page({ end: 0 });
    holds.focused("end", "news", 1000);
    expect(holds.fromKey("end", "Enter", false, 1100)).toBe(true);
    expect(holds.fromKey("end", "e", false, 1100)).toBe(false);
    expect(holds.fromKey("end", "Enter", false, 1000 + NOTICE_MS)).toBe(false);
  });
});
