import "./seafarers.css";
import type { View } from "../../../../protocol";
import { Emblem, PieceArt } from "../../../../shared/art";
import { at, hexagon, line, oval, shape } from "../../../../shared/art/draw";
import { QUERY } from "../../../../shared/art/token";
import { EarnsBadge } from "../../art/marks";
import type { Game } from "../../game";
import type { HelpSection, Scenario, Sign } from "../../scenario";
import { SEA_ART } from "./art";
import { SEA_EMBLEMS } from "./art/emblems";
import { LiftingFog } from "./LiftingFog";
import { questionOf } from "./question";
import { border, regionBorders, regionsOf } from "./Regions";

const hasFog = ({ piles }: View) => "hexes" in piles;

/** A pile looks like the badge on a move that draws from it. */
const badge = (kind: string) => (
  <svg viewBox="-18 -18 36 36" aria-hidden="true">
    <EarnsBadge kind={kind} />
  </svg>
);

function help({ view, layout: { rules } }: Game): (HelpSection | false)[] {
  const bonus = rules.island_bonus as number[];
  return [
    hasFog(view) && {
      order: 80,
      title: "rules.fog",
      topic: "terrain.fog",
      paragraphs: [Boolean(rules.treasure_for_barren_hexes) && "rules.fog.barren"],
    },
    bonus.length > 0 && {
      order: 100,
      title: "rules.islands",
      topic: "help.islands",
      paragraphs: ["rules.islands.bonus"],
      values: { steps: bonus.length, bonus: bonus.join(", "), first: bonus[0] },
    },
    Boolean(rules.ships) && {
      order: 110,
      title: "rules.ships",
      topic: "piece.ship",
      paragraphs: [
        rules.coastal_start !== "optional" && "rules.ships.coast",
        rules.coastal_start === "with-ship" && "rules.ships.with_ship",
      ],
    },
  ];
}

function signs({ view, layout, seat }: Game): (Sign | false)[] {
  const { rules } = layout;
  const ship = <PieceArt kind="ship" seat={seat ?? 0} angle={0} />;
  const pirate = <PieceArt kind="pirate" seat={null} angle={0} />;
  const bonus = (rules.island_bonus as number[]).length > 0;
  const hasRegions = regionsOf(layout).length > 0;
  return [
    Boolean(rules.ships) && { order: 40, text: "key.ships", reach: 42, art: ship },
    hasFog(view) && { order: 50, text: "key.fog", reach: 18, art: <EarnsBadge kind="discovery" /> },
    hasRegions
      ? { order: 80, text: "key.regions", reach: 52, art: border(hexagon(44)) }
      : bonus && { order: 80, text: "key.island", reach: 18, art: <EarnsBadge kind="island" /> },
    Boolean(rules.pirate) && { order: 90, text: "key.pirate", reach: 60, art: pirate },
  ];
}

export const scenario: Scenario = {
  art: SEA_ART,
  earnings: {
    discovery: [shape(oval(0, 0, 13.5), "#4f5788"), at(0, 0, 0.36, line(QUERY, "#fff", 10))],
    island: at(0, -0.5, 0.28, SEA_EMBLEMS.islands),
  },
  piles: { hexes: badge("discovery"), numbers: badge("number") },
  placements: { pirate: { avoidsHarbours: true } },
  choiceEmblems: { move_ship: "move_ship" },
  actionOrder: { ship: -2, move_ship: -1 },
  scenery: { onLand: ({ layout }) => regionBorders(layout) },
  UnderPieces: LiftingFog,

  wordings: (layout) => [
    ...["pirate", "ships"].filter((setting) => layout.rules[setting]),
    regionsOf(layout).length > 0 && "regions",
  ],
  question: questionOf,
  briefing: ({ rules }) => Boolean(rules.ships),
  help,
  signs,
  logFacts: (_, { layout }) => ({ regions: regionsOf(layout).length > 0 || null }),
  landBefore({ kind, at }, hex) {
    if (at !== hex) return false;
    return kind === "discovered" ? { terrain: "fog" } : kind === "numbered" && { number: null };
  },
  join: (earlier, later) =>
    earlier.kind === "discovered" &&
    later.kind === "numbered" &&
    earlier.at === later.at && { ...earlier, number: later.number },
  announce: ({ kind }) => kind === "island_settled" && <Emblem name="islands" />,
};
