import type { Point } from "./places";

export interface Disc extends Point {
  r: number;
}

export interface Named extends Disc {
  name: string;
}

interface Box extends Point {
  /** Half its width and height. */
  w: number;
  h: number;
}

export interface Label<T> extends Box {
  of: T;
  lines: string[];
}

export interface Edges {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Ground extends Edges {
  /** What a name must not cover. */
  obstacles: Disc[];
  /** The middles of the hexes: names keep away from them where they can. */
  lands: Point[];
}

/** In font sizes. */
const LETTER_WIDTH = 0.55;
export const LINE_HEIGHT = 1;
/** In layout units. */
const HEX_RADIUS = 100;
/** Letters this large would hide the hexes beneath them. */
const OFFSHORE_FROM = 36;
const WORD_GAP = 10;
const LEADER_FROM = 18;
const STEPS_OUT = [1, 12, 26, 40, 58];
const DIRECTIONS = [-1, 0, 1]
  .flatMap((dy) => [0, -0.3, 0.3, -0.6, 0.6, -1, 1].map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => dy !== 0 || Math.abs(dx) === 1)
  .flatMap((direction) => STEPS_OUT.map((step) => ({ ...direction, step })));

const gap = (box: Box, { x, y }: Point) =>
  Math.hypot(Math.max(Math.abs(box.x - x) - box.w, 0), Math.max(Math.abs(box.y - y) - box.h, 0));

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < a.w + b.w + WORD_GAP && Math.abs(a.y - b.y) < a.h + b.h;

/** The name on one line, and on two wherever it can break. */
function wrappings(name: string) {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  return [[name], ...breaks.map((at) => [name.slice(0, at).trim(), name.slice(at)])];
}

function candidates<T extends Named>(of: T, size: number): Label<T>[] {
  return wrappings(of.name).flatMap((lines) => {
    const w = (Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH * size) / 2;
    const h = (lines.length * LINE_HEIGHT * size) / 2;
    return DIRECTIONS.map(({ dx, dy, step }) => {
      const out = (of.r + step) * (Math.abs(dx * dy) === 1 ? Math.SQRT1_2 : 1);
      const x = of.x + dx * w + Math.trunc(dx) * out;
      return { of, lines, w, h, x, y: of.y + dy * (h + out) };
    });
  });
}

/** Puts each name beside its place, clear of all else. One with no room is left out at this zoom. */
export function placeLabels<T extends Named>(places: T[], size: number, ground: Ground) {
  const discs = [...ground.obstacles, ...places];
  const landsUnder = (box: Box) =>
    ground.lands.filter((land) => gap(box, land) < HEX_RADIUS * 0.8).length;
  function clearCandidates(place: T) {
    const reach = place.name.length * LETTER_WIDTH * size + 2 * HEX_RADIUS;
    const near = discs.filter(({ x, y }) => Math.hypot(x - place.x, y - place.y) < reach);
    return candidates(place, size).filter(
      (box) =>
        box.x - box.w >= ground.left &&
        box.x + box.w <= ground.right &&
        box.y - box.h >= ground.top &&
        box.y + box.h <= ground.bottom &&
        (size < OFFSHORE_FROM || landsUnder(box) === 0) &&
        near.every((disc) => gap(box, disc) >= disc.r),
    );
  }
  const cost = (label: Label<T>) =>
    landsUnder(label) * 50 +
    places.filter((other) => gap(label, other) < other.r + size / 2).length * 60 +
    gap(label, label.of) * 3 +
    label.lines.length * 15 +
    Math.hypot(label.x - label.of.x, label.y - label.of.y) / 2;

  const options = places.map((place) =>
    clearCandidates(place)
      .map((label) => ({ label, cost: cost(label) }))
      .sort((a, b) => a.cost - b.cost),
  );
  const placed: Label<T>[] = [];
  // Those with the fewest places to go choose first.
  for (const ranked of options.sort((a, b) => a.length - b.length)) {
    const best = ranked.find(({ label }) => !placed.some((other) => overlap(label, other)));
    if (best) placed.push(best.label);
  }
  return placed;
}

/** The line that ties a name to its place, if they lie far enough apart to need one. */
export function leaderOf(label: Label<Named>) {
  const { of, x, y, w, h } = label;
  const distance = gap(label, of);
  if (distance < of.r + LEADER_FROM) return null;
  const x2 = Math.min(Math.max(of.x, x - w), x + w);
  const y2 = Math.min(Math.max(of.y, y - h), y + h);
  const rim = (of.r * 0.75) / distance;
  return { x1: of.x + (x2 - of.x) * rim, y1: of.y + (y2 - of.y) * rim, x2, y2 };
}
