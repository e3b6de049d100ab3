import { Emblem } from "../../../../shared/art";
import { at } from "../../../../shared/art/draw";
import { EarnsBadge } from "../../art/marks";
import type { Scenario } from "../../scenario";
import { CLOTH, HUT } from "./art/cloth";
import { VillageArt, VillageSign } from "./art/village";
import { ClothMeter } from "./ClothMeter";
import { Loot } from "./Loot";
import { Signs } from "./Signs";
import { endingOf, isVillage, villagesOf, villageText } from "./villages";

export const scenario: Scenario = {
  art: { emblems: { cloth: CLOTH, village: at(0, 5, 1.6, HUT) } },
  earnings: { cloth: at(0, -0.5, 0.27, CLOTH) },
  counters: { cloth: { brief: true } },
  OverPieces: Signs,
  Meter: ClothMeter,
  figure: (piece) => isVillage(piece) && <VillageArt partners={piece.partners} />,
  pieceNotes: (game, piece) => [isVillage(piece) && villageText(game, piece)],
  hexNotes(game, hex) {
    const corners = game.layout.hexes.find(({ id }) => id === hex)?.sites ?? [];
    const near = villagesOf(game.view).filter((village) => corners.includes(village.at));
    return near.map((village) => villageText(game, village));
  },
  decisionPanel: ({ view, decision: [choice] }) =>
    view.ask?.key === "pick_loot" && choice && <Loot choice={choice} />,

  wordings: ({ rules }) => [Boolean(rules.pirate) && "cloth_pirate"],
  ending: endingOf,
  help: ({ view, layout: { rules } }) => [
    {
      order: 60,
      title: "rules.cloth",
      topic: "piece.village",
      paragraphs: ["rules.cloth.reach"],
      values: { each: rules.cloth_per_village as number },
    },
    view.villages && {
      order: 61,
      title: "rules.cloth.ending",
      topic: "help.early_ending",
      paragraphs: ["rules.cloth.ending.text"],
      values: { limit: view.villages.limit },
    },
  ],
  signs: ({ seat }) => [
    { order: 10, text: "key.village", reach: 36, art: <VillageArt partners={[seat ?? 0]} /> },
    {
      order: 11,
      text: "key.village.sign",
      reach: 60,
      art: <VillageSign number={9} cloth={5} along={{ x: 1, y: 0 }} />,
    },
    { order: 12, text: "key.cloth", reach: 18, art: <EarnsBadge kind="cloth" /> },
  ],
  logFacts: (event, { view }) =>
    event.kind === "village_emptied" && view.villages
      ? { left: Math.max(0, view.villages.limit - Number(event.empty)) }
      : {},
  announce: ({ kind }) =>
    (kind === "village_emptied" && <Emblem name="village" />) ||
    (kind === "cloth_stolen" && <Emblem name="cloth" />),
};
