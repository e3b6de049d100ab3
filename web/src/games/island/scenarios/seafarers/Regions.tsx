import type { Layout } from "../../../../protocol";
import { line, ROUND } from "../../../../shared/art/draw";
import type { Point } from "../../board/places";

/** How far the border runs outside its hexes, clear of the roads and ships on their sides. */
const OUTSIDE = 0.2;

export const regionsOf = ({ rules }: Layout) => (rules.regions ?? []) as string[][];

/** The outer sides of a group of hexes, each corner moved away from the hexes that meet there. */
function outline(layout: Layout, region: string[]) {
  const hexes = layout.hexes.filter(({ id }) => region.includes(id));
  function corner(id: string) {
    const site = layout.sites.find((each) => each.id === id) as Point;
    const inner = hexes.filter(({ sites }) => sites.includes(id));
    const away = (axis: keyof Point) =>
      site[axis] + OUTSIDE * inner.reduce((sum, hex) => sum + site[axis] - hex[axis], 0);
    return `${away("x")} ${away("y")}`;
  }
  return layout.links
    .filter((link) => link.hexes.filter((id) => region.includes(id)).length === 1)
    .map(({ sites }) => `M${sites.map(corner).join("L")}`)
    .join("");
}

export const border = (d: string) => (
  <g {...ROUND} stroke-dasharray="12 22">
    {line(d, "#ffffffc0", 14)}
    {line(d, "#0d2c40", 8)}
  </g>
);

/** A dashed border round each group of hexes that pays the island bonus as one. */
export const regionBorders = (layout: Layout) =>
  regionsOf(layout).map((region) => (
    <g key={region[0]} data-region={region[0]}>
      {border(outline(layout, region))}
    </g>
  ));
