import { at, hexagon, line, noise, ROUND, shape } from "./draw";
import { emblemArt } from "./emblems";
import { fogBank, PLAIN_FOG } from "./fog";
import { goodArt } from "./goods";
import { SAND } from "./palette";
import { BARE, SCENES } from "./scenes";
import { seaHex } from "./sea";

/** The painted part of a hex; the rest is the path that roads follow. */
export const TILE = hexagon(92);

/** The resource that each terrain pays. */
export const YIELDS: Record<string, string> = {
  hills: "brick",
  forest: "lumber",
  pasture: "wool",
  fields: "grain",
  mountains: "ore",
};

interface Props {
  terrain: string;
  variant: number;
  /** The hex lies on a side. What stands on it stays upright. */
  turned?: boolean;
}

const TWELFTH = 30;

/** A tile of a few shapes, for a map so large that full scenery would stall the browser. */
export function PlainTerrain({ terrain, variant }: Props) {
  if (terrain === "sea") return <g {...ROUND}>{seaHex(variant)}</g>;
  if (terrain === "fog") return <g {...ROUND}>{PLAIN_FOG}</g>;
  const { wash, edge } = SCENES[terrain] ?? BARE;
  const good = YIELDS[terrain];
  return (
    <g {...ROUND}>
      <g class="tile">
        {shape(hexagon(100.4), SAND)}
        {shape(TILE, wash[1], edge, 3)}
      </g>
      {good && at(0, -58, 0.5, goodArt(good))}
      {terrain === "gold" && at(0, -58, 0.5, emblemArt("gold"))}
    </g>
  );
}

const CRACKS =
  "M-52-8L-26 2L-8-14L18-6L34-26M-8-14L-14-42M-26 2L-20 28L-42 42M-20 28L8 34L22 14L18-6M22 14L52 16M8 34L14 56";

/** Dust and cracks over a tile that never produces. Its terrain still shows through. */
export const BARREN = (
  <g class="tile" {...ROUND}>
    {shape(TILE, "#c9bfa8c4", BARE.edge, 3)}
    {at(1.5, 2.5, 1, line(CRACKS, "#efe8d6", 4))}
    {line(CRACKS, "#6f6553", 4)}
  </g>
);

export function Terrain({ terrain, variant, turned }: Props) {
  if (terrain === "sea") return <g {...ROUND}>{seaHex(variant)}</g>;
  if (terrain === "fog") return <g {...ROUND}>{fogBank(variant)}</g>;
  const scene = SCENES[terrain] ?? BARE;
  const side = variant % 2 ? -1 : 1;
  const upright = turned ? -TWELFTH : 0;
  return (
    <g class="tile" {...ROUND}>
      {shape(hexagon(100.4), SAND)}
      {line(TILE, "#d9bd80", 6)}
      <use
        href={`#art-ground-${scene === BARE ? "bare" : terrain}`}
        transform={`scale(${side} 1)`}
      />
      {line(TILE, scene.edge, 2)}
      {scene.props.map(([prop, x, y, scale = 1], i) => {
        const name = (noise(variant, i) < 0.3 && scene.swaps?.[prop]) || prop;
        // Only the place is mirrored, so the light still falls from the left.
        const across = side * x + 4 * (noise(i, variant + 0.5) - 0.5);
        const size = scale * (0.94 + 0.1 * noise(variant + 0.25, i));
        const transform = `translate(${across} ${y}) rotate(${upright}) scale(${size})`;
        return <use href={`#art-${name}`} transform={transform} />;
      })}
    </g>
  );
}
