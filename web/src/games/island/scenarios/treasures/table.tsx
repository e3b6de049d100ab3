import { Emblem } from "../../../../shared/art";
import { at } from "../../../../shared/art/draw";
import { t } from "../../../../shared/text";
import { EarnsBadge } from "../../art/marks";
import { pictured } from "../../log/painters";
import type { Scenario } from "../../scenario";
import { wordingOf } from "../../wording";
import { SHUT_CHEST } from "./art/chests";
import { TREASURE_ART, TreasureFace } from "./art/treasures";
import { Benefits, FoundTreasure, HeldTreasures, KeptTreasures } from "./Treasures";

declare module "../../game" {
  interface Intents {
    treasures: object;
  }
}

export const scenario: Scenario = {
  art: TREASURE_ART,
  earnings: { treasure: at(-0.5, 0, 0.48, SHUT_CHEST) },
  piles: { harbours: <Emblem name="harbour" /> },
  placements: { treasure: { collectable: true } },
  counters: { unplaced_harbours: { emblem: "harbour", hiddenAtZero: true } },
  held: ({ view }) => Boolean(view.me?.treasures?.kept.length) && <HeldTreasures />,
  panels: { treasures: KeptTreasures },
  decisionPanel({ view }) {
    const { found, kept = [] } = view.me?.treasures ?? {};
    return found && <FoundTreasure found={found} kept={kept} />;
  },
  faceDown: ({ treasures }) => (treasures?.kept ?? []).map((kind) => t(`treasure.${kind}`)),
  help({ layout: { rules } }) {
    const kept = rules.treasures === "keep";
    return [
      rules.treasures !== "none" && {
        order: 90,
        title: "rules.treasures",
        topic: "piece.treasure",
        paragraphs: [kept ? "rules.treasures.keep" : "rules.treasures.use"],
        footer: kept && <Benefits />,
      },
    ];
  },
  signs: ({ layout: { rules } }) => [
    rules.treasures !== "none" && {
      order: 60,
      text: "key.treasure",
      reach: 18,
      art: <EarnsBadge kind="treasure" />,
    },
  ],
  painters: {
    treasure: (face: string, { layout }) =>
      pictured(t(wordingOf(`treasure.${face}`, layout)), <TreasureFace kind={face} />),
  },
  join: (earlier, later) =>
    earlier.kind === "treasure_found" && later.kind === "treasure_used" && later,
  announce(event) {
    if (event.kind === "treasure_used") return <TreasureFace kind={event.treasure} />;
    return event.kind === "treasure_kept" && <TreasureFace kind="back" />;
  },
};
