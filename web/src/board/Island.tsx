import { useMemo } from "preact/hooks";
import {
  EmptyToken,
  HarbourArt,
  hasRegion,
  MarkArt,
  NumberToken,
  PlainTerrain,
  REGION_LABELS,
  RedRoadArt,
  Region,
  RegionOverlay,
  Sea,
  Terrain,
} from "../art";
import type { Harbour, Layout, View } from "../protocol";
import { useGame } from "../table/game";
import { locale, t } from "../text";
import { berth, isLand, type Place, type Places, translate } from "./places";
import { Works } from "./Works";

/** A map of more hexes than this is drawn without scenery. */
const MOST_SCENIC = 130;

interface PortProps {
  harbour: Harbour;
  places: Places;
  hexes: View["hexes"];
}

function Port({ harbour, places, hexes }: PortProps) {
  const { corners, ...at } = berth(harbour, places, hexes);
  return (
    <g transform={translate(at)} data-harbour={harbour.link}>
      <HarbourArt rate={harbour.rate} good={harbour.good} corners={corners} />
    </g>
  );
}

function RedRoad({ harbour, places, hexes }: PortProps) {
  const link = places.get(harbour.link) as Place;
  const { x, y } = berth(harbour, places, hexes);
  const sign = { x: x - link.x, y: y - link.y };
  return (
    <g transform={translate(link)} data-red-road={harbour.link}>
      <RedRoadArt rate={harbour.rate} good={harbour.good} angle={link.angle} sign={sign} />
    </g>
  );
}

/** The parts of the board that seldom change. They are drawn again only when they do. */
export function Island({ places }: { places: Places }) {
  const { layout, view } = useGame();
  const { game, hexes, harbours, canal, enchanted } = view;
  const scenery = JSON.stringify({ game, hexes, harbours, canal, enchanted, locale: locale() });
  return useMemo(() => draw(layout, places, JSON.parse(scenery)), [layout, places, scenery]);
}

function draw(
  layout: Layout,
  places: Places,
  view: Pick<View, "game" | "hexes" | "harbours" | "canal" | "enchanted">,
) {
  const region = hasRegion(view.game) ? { game: view.game, layout } : null;
  const lands = layout.hexes.flatMap((hex, index) => {
    const land = view.hexes[hex.id];
    return land ? [{ ...hex, ...land, index }] : [];
  });
  const ports = (by: Harbour["by"], Art: typeof Port) =>
    view.harbours
      .filter((harbour) => harbour.by === by)
      .map((harbour) => (
        <Art key={harbour.link} harbour={harbour} places={places} hexes={view.hexes} />
      ));
  const Tile = lands.length > MOST_SCENIC ? PlainTerrain : Terrain;
  const tiles = (some: typeof lands) =>
    some.map((land) => (
      <g key={land.id} transform={translate(land)} data-terrain={land.terrain}>
        <Tile terrain={land.terrain} variant={land.index} />
      </g>
    ));
  const dry = lands.filter(isLand);
  return (
    <>
      {region ? <Region {...region} /> : <Sea hexes={layout.hexes} land={dry} />}
      {REGION_LABELS[view.game]?.map(({ key, angle, ...at }) => (
        <text key={key} class="region-name" transform={`${translate(at)} rotate(${angle})`}>
          {t(`region.${key}`)}
        </text>
      ))}
      {tiles(lands.filter(({ terrain }) => terrain === "sea"))}
      {tiles(lands.filter(({ terrain }) => terrain === "fog"))}
      {tiles(dry)}
      <Works view={view} places={places} />
      {ports("building", Port)}
      {region && <RegionOverlay {...region} />}
      {ports("road", RedRoad)}
      {lands.map((land) => (
        <g key={land.id} transform={translate(land)}>
          {land.number !== null && <NumberToken number={land.number} />}
          {land.awaits_number && <EmptyToken />}
          <circle r="1" fill="none" data-anchor={`hex:${land.id}`} />
        </g>
      ))}
      {layout.marks.map(({ kind, at }) => (
        <g key={at} transform={translate(places.get(at) as Place)}>
          <MarkArt kind={kind} />
        </g>
      ))}
    </>
  );
}
