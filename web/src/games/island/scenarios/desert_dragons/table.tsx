import "./dragons.css";
import { Emblem } from "../../../../shared/art";
import { Definitions } from "../../../../shared/art/defs";
import { t } from "../../../../shared/text";
import type { Scenario } from "../../scenario";
import { DRAGON_EMBLEM } from "./art/dragon";
import { BlockedMark, DragonArt, SIEGE_DEFS, ThreatMark } from "./art/siege";
import { DragonMeter } from "./DragonMeter";
import { Blocked, Dragons } from "./Dragons";

export const scenario: Scenario = {
  art: { emblems: { dragons: DRAGON_EMBLEM } },
  counters: { dragons_slain: { emblem: "dragons" } },
  Defs: () => <Definitions>{SIEGE_DEFS}</Definitions>,
  UnderPieces: Dragons,
  OverPieces: Blocked,
  Meter: DragonMeter,
  wordings: () => ["dragons"],
  hexNotes: ({ view: { dragons } }, hex) => [
    Boolean(dragons?.hexes[hex]) && t("key.dragon"),
    dragons?.threatened.includes(hex) && t("key.threat"),
  ],
  pieceNotes: ({ view }, { at }) => [view.dragons?.blocked.includes(at) && t("key.blocked")],
  ending: ({ events }) => events.some(({ kind }) => kind === "overrun") && t("end.overrun"),
  topicAt: ({ view: { dragons } }, at) =>
    dragons?.hexes[at] || dragons?.threatened.includes(at) || dragons?.blocked.includes(at)
      ? "help.dragon_attack"
      : null,
  help: ({ view }) => [
    {
      order: 60,
      title: "rules.dragons",
      topic: "help.dragons",
      paragraphs: ["rules.dragons.gather"],
      values: { ...view.dragons },
    },
  ],
  signs: () => [
    { order: 100, text: "key.dragon", reach: 80, art: <DragonArt count={1} /> },
    { order: 100, text: "key.threat", reach: 64, art: <ThreatMark /> },
    { order: 100, text: "key.blocked", reach: 20, art: <BlockedMark /> },
  ],
  announce: (event) =>
    event.kind === "dragons_gathered" && event.left === 0 && <Emblem name="dragons" />,
};
