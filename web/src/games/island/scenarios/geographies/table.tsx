import "./geographies.css";
import { at } from "../../../../shared/art/draw";
import { listText, t } from "../../../../shared/text";
import { markName, translate } from "../../board/places";
import type { Game } from "../../game";
import { paintPlace } from "../../log/painters";
import type { HelpSection, Scenario } from "../../scenario";
import { CROSSING, GEOGRAPHY_ART, TOWN_MARKS } from "./art";
import { CANAL_TILE_ART } from "./art/canal-tile";
import { hasRegion, REGION_LABELS, Region, RegionOverlay } from "./art/region";

function backdrop({ view: { game }, layout }: Game) {
  if (!hasRegion(game)) return null;
  return (
    <>
      <Region game={game} layout={layout} />
      {REGION_LABELS[game]?.map(({ key, angle, ...at }) => (
        <g key={key} transform={`${translate(at)} rotate(${angle})`}>
          <text class="region-name" data-downhill={angle > 0}>
            {t(`region.${key}`)}
          </text>
        </g>
      ))}
    </>
  );
}

function townsHelp({ view }: Game): HelpSection {
  const chits = "crossings" in (view.players[0]?.sources ?? {});
  return {
    order: 130,
    title: "rules.geography",
    topic: "mark.town",
    paragraphs: [chits ? "rules.geography.chits" : "rules.geography.no_chits"],
  };
}

export const scenario: Scenario = {
  art: GEOGRAPHY_ART,
  marks: TOWN_MARKS,
  earnings: { canal_tile: at(0, 0, 0.26, CANAL_TILE_ART), chit: at(0, 0, 0.29, CROSSING) },
  scenery: {
    backdrop,
    overHarbours: ({ view: { game }, layout }) =>
      hasRegion(game) && <RegionOverlay game={game} layout={layout} />,
  },
  help: (game) => [
    Boolean(game.layout.rules.towns) && townsHelp(game),
    game.layout.wares.includes("canal_tile") && {
      order: 140,
      title: "option.erie_canal",
      topic: "option.erie_canal",
    },
  ],
  logFacts: (event, { layout }) => ({ town: markName(layout, event.at) ? event.at : null }),
  painters: {
    town: paintPlace,
    towns: (ids: string[], { layout }) => (
      <b>{listText(ids.map((id) => markName(layout, id) ?? id))}</b>
    ),
  },
};
