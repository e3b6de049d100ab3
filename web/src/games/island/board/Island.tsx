import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import type { Harbour, View } from "../../../protocol";
import { BARREN, EmptyToken, NumberToken, PlainTerrain, Sea, Terrain } from "../../../shared/art";
import { locale } from "../../../shared/text";
import { HarbourArt } from "../art/harbour";
import { MarkArt, RedRoadArt } from "../art/marks";
import type { Game } from "../game";
import { useGame } from "../game";
import { allOf, firstOf, scenariosOn } from "../slots";
import { berth, isLand, type Place, type Places, translate } from "./places";
import { isTurned, turn } from "./turning";

/** A map of more hexes than this is drawn without scenery. */
const MOST_SCENIC = 130;

interface PortProps {
  harbour: Harbour;
  places: Places;
  view: View;
}

function Port({ harbour, places, view }: PortProps) {
  const { corners, scale, ...at } = berth(harbour, places, view);
  return (
    <g transform={`${translate(at)} scale(${scale})`} data-harbour={harbour.link}>
      <HarbourArt rate={harbour.rate} good={harbour.good} corners={corners} />
    </g>
  );
}

function RedRoad({ harbour, places, view }: PortProps) {
  const link = places.get(harbour.link) as Place;
  const { x, y } = berth(harbour, places, view);
  const sign = { x: x - link.x, y: y - link.y };
  return (
    <g transform={translate(link)} data-red-road={harbour.link}>
      <RedRoadArt rate={harbour.rate} good={harbour.good} angle={link.angle} sign={sign} />
    </g>
  );
}

/** The parts of the board that seldom change. They are drawn again only when they do. */
export function Island({ places }: { places: Places }) {
  const game = useGame();
  const { layout, view } = game;
  const added = scenariosOn(layout).map(({ scenery }) => scenery?.state?.(view));
  const state = JSON.stringify([view.game, view.hexes, view.harbours, added, locale()]);
  return useMemo(() => draw(game, places), [layout, places, state]);
}

function draw(game: Game, places: Places) {
  const { layout, view } = game;
  const sceneries = allOf(layout, ({ scenery }) => [scenery]);
  const turned = isTurned(layout);
  // A picture of the whole board is drawn as the server lays it out, and turned in one piece.
  const unturned = { ...game, layout: turned ? turn(layout, -1) : layout };
  const whole = (picture: ComponentChild) =>
    picture && <g transform={turned ? "rotate(90)" : undefined}>{picture}</g>;
  const backdrop = whole(firstOf(layout, ({ scenery }) => scenery?.backdrop?.(unturned)));
  const lands = layout.hexes.flatMap((hex, index) => {
    const land = view.hexes[hex.id];
    return land ? [{ ...hex, ...land, index }] : [];
  });
  const ports = (by: Harbour["by"], Art: typeof Port) =>
    view.harbours
      .filter((harbour) => harbour.by === by)
      .map((harbour) => <Art key={harbour.link} harbour={harbour} places={places} view={view} />);
  const Tile = lands.length > MOST_SCENIC ? PlainTerrain : Terrain;
  const tiles = (some: typeof lands) =>
    some.map((land) => (
      <g key={land.id} transform={translate(land)} data-terrain={land.terrain}>
        <Tile terrain={land.terrain} variant={land.index} turned={turned} />
        {layout.numberless.includes(land.id) && <g data-barren={land.id}>{BARREN}</g>}
      </g>
    ));
  const dry = lands.filter(isLand);
  return (
    <>
      {backdrop ?? <Sea hexes={layout.hexes} land={dry} turned={turned} />}
      {tiles(lands.filter(({ terrain }) => terrain === "sea"))}
      {tiles(lands.filter(({ terrain }) => terrain === "fog"))}
      {tiles(dry)}
      {sceneries.map((scenery) => scenery.onLand?.(game, places))}
      {ports("building", Port)}
      {sceneries.map((scenery) => whole(scenery.overHarbours?.(unturned)))}
      {ports("road", RedRoad)}
      {lands.map((land) => (
        <g key={land.id} transform={translate(land)}>
          {land.number !== null && (
            <g class="number-token">
              <NumberToken number={land.number} />
            </g>
          )}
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
