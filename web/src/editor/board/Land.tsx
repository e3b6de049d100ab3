import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { MapDraft } from "../../protocol";
import { BARREN, EmptyToken, NumberToken } from "../../shared/art";
import { at, hexagon, line } from "../../shared/art/draw";
import { islandsAt, pointsIn, tableOf } from "../model/data";
import { drawnAt, pointOf } from "../model/points";
import { isFaceDown, poolsOf, shuffledBy } from "../model/supply";
import { FLAG, shuffleSign, Tile } from "./art";

/** A map of more hexes than this is drawn without scenery. */
const MOST_SCENIC = 80;

export function translate(point: string) {
  const { x, y } = drawnAt(point);
  return `translate(${x} ${y})`;
}

/** Only a hex that has changed is drawn again, which keeps a stroke quick on a large map. */
export function Land({ draft }: { draft: MapDraft }) {
  const drawn = useMemo(() => ({ hexes: new Map<string, VNode>() }), []);
  const [pools, flags] = [poolsOf(draft), pointsIn(draft.data.home)];
  const home = islandsAt(draft, flags);
  const areas = Object.values(pools).map((pool) => tableOf(pool).over);
  const shuffled = new Set(areas.flatMap((over) => (over ? shuffledBy(draft, over) : [])));
  const isPlain = draft.hexes.length > MOST_SCENIC;
  const before = drawn.hexes;
  drawn.hexes = new Map();
  const inOrder = draft.hexes.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const hexes = inOrder.map((hex) => {
    const [point, { number }] = [pointOf(hex), hex];
    const terrain = isFaceDown(pools[hex.terrain]) ? "fog" : hex.terrain;
    const pool = terrain in pools ? Object.keys(pools).indexOf(terrain) : undefined;
    const signs = [home.has(point), flags.includes(point), shuffled.has(hex), number in pools];
    const look = [point, terrain, number, pool, isPlain, signs].join();
    const art = before.get(look) ?? (
      <g key={point} transform={translate(point)} data-hex={point} data-terrain={terrain}>
        <Tile
          terrain={terrain}
          pool={pool}
          isPlain={isPlain}
          variant={Math.abs(hex.column + 7 * hex.row)}
        />
        {number === "-" && BARREN}
        {home.has(point) && line(hexagon(84), "#f7c23c", 9)}
        {Number(number) > 0 && <NumberToken number={Number(number)} />}
        {number in pools && <EmptyToken />}
        {shuffled.has(hex) && shuffleSign(0.6, 58)}
        {flags.includes(point) && at(54, -10, 0.9, FLAG)}
      </g>
    );
    drawn.hexes.set(look, art);
    return art;
  });
  return <g>{hexes}</g>;
}
