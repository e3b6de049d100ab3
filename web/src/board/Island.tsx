import { useMemo } from "preact/hooks";
import { HarbourArt, NumberToken, Sea, Terrain } from "../art";
import type { Harbour, Layout, View } from "../protocol";
import { useGame } from "../table/game";
import { berth, type Places, translate } from "./places";

function Port({ harbour, places }: { harbour: Harbour; places: Places }) {
  const { corners, ...at } = berth(harbour, places);
  return (
    <g transform={translate(at)}>
      <HarbourArt rate={harbour.rate} good={harbour.good} corners={corners} />
    </g>
  );
}

/** The parts of the board that seldom change. They are drawn again only when they do. */
export function Island({ places }: { places: Places }) {
  const { layout, view } = useGame();
  const scenery = JSON.stringify({ hexes: view.hexes, harbours: view.harbours });
  return useMemo(() => draw(layout, places, JSON.parse(scenery)), [layout, places, scenery]);
}

function draw(layout: Layout, places: Places, view: Pick<View, "hexes" | "harbours">) {
  return (
    <>
      <Sea hexes={layout.hexes} />
      {view.harbours.map((harbour) => (
        <Port key={harbour.link} harbour={harbour} places={places} />
      ))}
      {layout.hexes.map((hex, index) => {
        const land = view.hexes[hex.id];
        return (
          land && (
            <g key={hex.id} transform={translate(hex)}>
              <Terrain terrain={land.terrain} variant={index} />
              {land.number !== null && <NumberToken number={land.number} />}
              <circle r="1" fill="none" data-anchor={`hex:${hex.id}`} />
            </g>
          )
        );
      })}
    </>
  );
}
