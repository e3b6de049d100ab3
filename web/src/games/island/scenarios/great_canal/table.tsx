import { Emblem } from "../../../../shared/art";
import { at, oval, shape } from "../../../../shared/art/draw";
import { WATER } from "../../../../shared/art/palette";
import { t } from "../../../../shared/text";
import type { Scenario } from "../../scenario";
import { CanalTile, DryField } from "./art/great-canal";
import { CANAL_EMBLEM, SPADE } from "./art/spade";
import { CanalWorks } from "./Canal";
import { CanalMeter } from "./CanalMeter";

/** One arm of a staked hex, since the whole is too fine to be told at this size. */
const STAKES = (
  <g transform="translate(-58 0)">
    <CanalTile from={0} to={0} state="planned" />
  </g>
);

export const scenario: Scenario = {
  art: { emblems: { canal: CANAL_EMBLEM } },
  earnings: { dig: [shape(oval(0, 0, 13.5), WATER.fill), at(0, 0, 0.3, SPADE, 35)] },
  scenery: {
    state: ({ canal }) => canal,
    onLand: ({ view: { canal } }, places) => canal && <CanalWorks canal={canal} places={places} />,
  },
  Meter: CanalMeter,
  hexNotes: ({ view: { canal } }, hex) => [
    canal?.dry.includes(hex) && t("explain.dry"),
    canal?.undug.includes(hex) && t("explain.undug"),
  ],
  topicAt: ({ view: { canal } }, at) =>
    (canal?.dry.includes(at) || canal?.undug.includes(at)) && "help.digging",
  help: ({ view }) => [
    {
      order: 10,
      title: "rules.great_canal",
      topic: "help.digging",
      paragraphs: ["rules.great_canal.dig"],
      values: { digs: view.canal?.digs },
    },
  ],
  signs: ({ view: { canal } }) =>
    canal?.undug.length
      ? [
          { order: 10, text: "key.canal", reach: 30, art: STAKES },
          { order: 10, text: "key.dry", reach: 92, art: <DryField /> },
        ]
      : [],
  landBefore: ({ kind }, hex, { view }) =>
    kind === "canal_finished" && hex === view.canal?.course[0] && { terrain: "desert" },
  logFacts: ({ kind, seats }) => (kind === "dug" ? { tied: (seats as number[]).length > 1 } : {}),
  announce: ({ kind }) => (kind === "dug" || kind === "canal_finished") && <Emblem name="canal" />,
};
