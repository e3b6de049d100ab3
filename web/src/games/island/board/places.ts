import type { Harbour, Land, Layout, View } from "../../../protocol";
import { t } from "../../../shared/text";

export interface Point {
  x: number;
  y: number;
}

/** A hex, site or link, ready to draw on. */
export interface Place extends Point {
  shape: "hex" | "site" | "link";
  hexes: string[];
  /** A link's two ends. */
  ends: Point[];
  /** A link's direction, in degrees. */
  angle: number;
}

export type Places = Map<string, Place>;

const OFFSHORE = { building: 75, road: 56 };
/** Harbours on one sea hex would hide each other, so they are smaller and keep to their coasts. */
const SHARED = { within: 50, offshore: 42, scale: 0.76 };
/** Places on the frame are drawn this much nearer the board, to leave it more of the screen. */
const DRAWN_IN = 22;
const NEIGHBOURING = 180;

export const isLand = (land?: Land) => land !== undefined && !["sea", "fog"].includes(land.terrain);

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

export function placesOf(layout: Layout): Places {
  const places: Places = new Map();
  for (const { id, x, y } of layout.hexes) {
    places.set(id, { shape: "hex", x, y, hexes: [id], ends: [], angle: 0 });
  }
  for (const { id, x, y } of layout.frame) {
    const near = layout.hexes.filter((hex) => Math.hypot(hex.x - x, hex.y - y) < NEIGHBOURING);
    const dx = near.reduce((sum, hex) => sum + hex.x - x, 0);
    const dy = near.reduce((sum, hex) => sum + hex.y - y, 0);
    const pull = DRAWN_IN / Math.max(Math.hypot(dx, dy), DRAWN_IN);
    const at = { x: x + dx * pull, y: y + dy * pull };
    places.set(id, { shape: "hex", ...at, hexes: [], ends: [], angle: 0 });
  }
  for (const { id, x, y, hexes } of layout.sites) {
    places.set(id, { shape: "site", x, y, hexes, ends: [], angle: 0 });
  }
  for (const { id, sites, hexes } of layout.links) {
    const [a, b] = sites.map((site) => places.get(site));
    if (!a || !b) continue;
    const angle = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    places.set(id, { shape: "link", ...middle, hexes, ends: [a, b], angle });
  }
  return places;
}

type Coast = Pick<Harbour, "link" | "by">;

/** The point that lies straight out from a link, away from the land. */
function offshore({ link: id }: Coast, distance: number, places: Places, hexes: View["hexes"]) {
  const link = places.get(id) as Place;
  const ashore = link.hexes.find((hex) => hexes[hex]?.terrain !== "sea");
  const land = places.get(ashore ?? link.hexes[0] ?? "") as Place;
  const reach = distance / Math.hypot(link.x - land.x, link.y - land.y);
  return { x: link.x + (link.x - land.x) * reach, y: link.y + (link.y - land.y) * reach };
}

/** Where a harbour or a red road's sign lies, and at what size. */
export function berth(harbour: Coast, places: Places, view: Pick<View, "hexes" | "harbours">) {
  const usual = (each: Coast) => offshore(each, OFFSHORE[each.by], places, view.hexes);
  const alone = usual(harbour);
  const shared = view.harbours.some((other) => {
    if (other.link === harbour.link || other.by !== "building") return false;
    const { x, y } = usual(other);
    return Math.hypot(x - alone.x, y - alone.y) < SHARED.within;
  });
  const { x, y } = shared ? offshore(harbour, SHARED.offshore, places, view.hexes) : alone;
  const scale = shared ? SHARED.scale : 1;
  const { ends } = places.get(harbour.link) as Place;
  const corners = ends.map((end) => ({ x: (end.x - x) / scale, y: (end.y - y) / scale }));
  return { x, y, scale, corners };
}

/** What the view must hold: the land with its harbours, every piece, and the places on offer. */
export function worthSeeing(view: View, places: Places, offered: string[]): Point[] {
  const isDry = (hex: string) => view.hexes[hex]?.terrain !== "sea";
  const shores = [...places.values()].filter(
    ({ shape, hexes }) => shape === "site" && hexes.some(isDry),
  );
  const berths = view.harbours.map((harbour) => berth(harbour, places, view));
  const others = [...view.pieces.map(({ at }) => at), ...offered].flatMap(
    (id) => places.get(id) ?? [],
  );
  return [...shores, ...berths, ...others];
}

export function landText({ terrain, number }: Land) {
  const name = t(`terrain.${terrain}`);
  return number === null ? name : t("land.numbered", { terrain: name, number });
}

/** What a town or a crossing is called. */
export const markName = (layout: Layout, id: unknown) =>
  layout.marks.find(({ at }) => at === id)?.name;
