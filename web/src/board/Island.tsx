import { useMemo } from "preact/hooks";
import {
  HarbourArt,
  hasRegion,
  MarkArt,
  NumberToken,
  REGION_LABELS,
  RedRoadArt,
  Region,
  RegionOverlay,
  Sea,
  Terrain,
} from "../art";
import type { Harbour, Layout, View } from "../protocol";
import { useGame } from "../table/game";
import { t } from "../text";
import { berth, type Place, type Places, translate } from "./places";

interface PortProps {
  harbour: Harbour;
  places: Places;
}

function Port({ harbour, places }: PortProps) {
  const { corners, ...at } = berth(harbour, places);
  return (
    <g transform={translate(at)}>
      <HarbourArt rate={harbour.rate} good={harbour.good} corners={corners} />
    </g>
  );
}

function RedRoad({ harbour, places }: PortProps) {
  const link = places.get(harbour.link) as Place;
  const { x, y } = berth(harbour, places);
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
  const scenery = JSON.stringify({ game: view.game, hexes: view.hexes, harbours: view.harbours });
  return useMemo(() => draw(layout, places, JSON.parse(scenery)), [layout, places, scenery]);
}

function draw(layout: Layout, places: Places, view: Pick<View, "game" | "hexes" | "harbours">) {
  const region = hasRegion(view.game) ? { game: view.game, layout } : null;
  const lands = layout.hexes.flatMap((hex, index) => {
    const land = view.hexes[hex.id];
    return land ? [{ ...hex, ...land, index }] : [];
  });
  const ports = (by: Harbour["by"], Art: typeof Port) =>
    view.harbours
      .filter((harbour) => harbour.by === by)
      .map((harbour) => <Art key={harbour.link} harbour={harbour} places={places} />);
  return (
    <>
      {region ? <Region {...region} /> : <Sea hexes={layout.hexes} />}
      {REGION_LABELS[view.game]?.map(({ key, angle, ...at }) => (
        <text key={key} class="region-name" transform={`${translate(at)} rotate(${angle})`}>
          {t(`region.${key}`)}
        </text>
      ))}
      {ports("building", Port)}
      {lands.map((land) => (
        <g key={land.id} transform={translate(land)}>
          <Terrain terrain={land.terrain} variant={land.index} />
        </g>
      ))}
      {region && <RegionOverlay {...region} />}
      {ports("road", RedRoad)}
      {lands.map((land) => (
        <g key={land.id} transform={translate(land)}>
          {land.number !== null && <NumberToken number={land.number} />}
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
