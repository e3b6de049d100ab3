/** The pictures of what can be put on a map. The scenarios' art comes with their tables. */
import "../../games/island/registry/table";
import { MarkArt } from "../../games/island/art/marks";
import { lookUp } from "../../games/island/slots";
import type { MarkInfo } from "../../protocol";
import { PieceArt, PlainTerrain, Terrain } from "../../shared/art";
import { at, hexagon, line, oval, ROUND, shape } from "../../shared/art/draw";
import { CREAM, INK, SAND } from "../../shared/art/palette";
import { PIECES } from "../../shared/art/pieces";

const POOL_COLOURS = ["#a9825a", "#8d74ad", "#5f9d94", "#b8766f", "#7f8fb8", "#9a9a55"];
const SHALLOW = "#3f8fbd";
const CROSSED = "M-26-14H-12L10 14H26M-26 14H-12L10-14H26M18-23L27-14L18-5M18 5L27 14L18 23";

export const shuffleSign = (scale: number, y: number) =>
  at(0, y, scale, <g {...ROUND}>{[line(CROSSED, INK, 13), line(CROSSED, CREAM, 7)]}</g>);

interface TileProps {
  terrain: string;
  /** Its place among the map's pools, if a pool deals it. */
  pool?: number;
  isPlain?: boolean;
  variant?: number;
}

export function Tile({ terrain, pool, isPlain, variant = 0 }: TileProps) {
  const Art = isPlain ? PlainTerrain : Terrain;
  // A table's sea is its background, but here it must differ from where there is no hex.
  if (terrain === "sea")
    return <g>{[shape(hexagon(97), SHALLOW), <Art key="" terrain="sea" variant={variant} />]}</g>;
  if (pool === undefined) return <Art terrain={terrain} variant={variant} />;
  const colour = POOL_COLOURS[pool % POOL_COLOURS.length] as string;
  return <g>{[shape(hexagon(100.4), SAND), shape(hexagon(92), colour), shuffleSign(0.8, -58)]}</g>;
}

export function Disc({ text, colour = INK }: { text: string; colour?: string }) {
  return (
    <g>
      {shape(oval(0, 0, 24), colour, CREAM, 4)}
      <text class="disc-text" y="10">
        {text}
      </text>
    </g>
  );
}

export const hasPiece = (kind: string) => kind in PIECES;
/** A table shows such a mark only if it has a name. */
export const isNamed = (kind: string) => lookUp("marks", kind) !== undefined;

export function Mark({ kind, letter, colour }: Omit<MarkInfo, "rules">) {
  if (hasPiece(kind)) return <PieceArt kind={kind} seat={null} />;
  return isNamed(kind) ? (
    at(0, 0, 1.3, <MarkArt kind={kind} />)
  ) : (
    <Disc text={letter} colour={colour} />
  );
}

export const FLAG = (
  <g {...ROUND}>
    {line("M-14 30V-30", INK, 7)}
    {shape("M-14-30L28-15L-14 2Z", "#f7c23c", INK, 4)}
  </g>
);
