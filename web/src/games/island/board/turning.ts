import type { Layout, View } from "../../../protocol";

import type { Point } from "./places";

/** A hex and half a harbour on each side of the outermost centres, in layout units. */
const RIM = 340;
/** About what the rest of a phone's table takes from the board, in pixels. */
const TAKEN = { upright: 245, bar: 45, sideways: 380 };
/** A nearly round island stays as players know it. */
const OBLONG = 1.15;

/** How far the land reaches. What lies under fog may be land. */
export function landSize(layout: Layout, view: Pick<View, "hexes">) {
  const land = layout.hexes.filter(({ id }) => view.hexes[id]?.terrain !== "sea");
  const reach = (values: number[]) => Math.max(...values) - Math.min(...values) + RIM;
  return { width: reach(land.map(({ x }) => x)), height: reach(land.map(({ y }) => y)) };
}

type Size = ReturnType<typeof landSize>;

export function fitsBetterTurned(land: Size, screen: Size, hasBar: boolean) {
  const upright = screen.height >= screen.width;
  const width = screen.width - (upright ? 0 : TAKEN.sideways);
  const height = screen.height - (upright ? TAKEN.upright + (hasBar ? TAKEN.bar : 0) : 0);
  if (upright) return land.width > OBLONG * land.height && height > width;
  return land.height > OBLONG * land.width && width > height;
}

/** The layout after a quarter turn: clockwise, or with -1 back again. */
export function turn(layout: Layout, way: 1 | -1 = 1): Layout {
  const turned = <T extends Point>(points: T[]) =>
    points.map((point) => ({ ...point, x: -way * point.y, y: way * point.x }));
  const { hexes, frame, sites } = layout;
  return { ...layout, hexes: turned(hexes), frame: turned(frame), sites: turned(sites) };
}

/** Whether its hexes lie on a side. As the server sends them, they stand on a corner. */
export function isTurned({ hexes: [hex], sites }: Layout) {
  const top = sites.find(({ id }) => id === hex?.sites[0]);
  return Math.abs((top?.x ?? 0) - (hex?.x ?? 0)) > 1;
}
