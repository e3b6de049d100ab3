import { Emblem } from "../../../../shared/art";
import { t } from "../../../../shared/text";
import type { Place } from "../../board/places";
import { translate } from "../../board/places";
import type { Scenario } from "../../scenario";
import { EnchantedGlow, FIGHT_EMBLEM, LairArt } from "./art/enchanted";

/** A map may have lairs and no enchanted land, and then there is no race to slay dragons. */
export const scenario: Scenario = {
  art: { emblems: { fight: FIGHT_EMBLEM } },
  scenery: {
    state: ({ enchanted }) => enchanted,
    onLand: ({ view }, places) =>
      view.enchanted?.map((id) => (
        <g key={id} transform={translate(places.get(id) as Place)}>
          <EnchantedGlow />
        </g>
      )),
  },
  figure: ({ kind, level }) => kind === "lair" && <LairArt strength={level ?? undefined} />,
  placements: { lair: { layer: -1, whenShared: { x: 32, y: 14 } } },
  orders: { fight: true },
  counters: { lairs: { emblem: "dragons" } },
  countersOf: ({ view }, seat) =>
    view.enchanted ? { lairs: view.players[seat]?.sources.dragons ?? 0 } : undefined,
  goal: ({ view, layout }) =>
    view.enchanted &&
    t("menu.target.dragons", { points: view.target, dragons: layout.rules.dragons_to_win }),
  hexNotes: ({ view }, hex) => [view.enchanted?.includes(hex) && t("explain.enchanted")],
  topicAt: ({ view }, at) => view.enchanted?.includes(at) && "help.enchanted",
  help: ({ view, layout }) => [
    view.enchanted && {
      order: 20,
      title: "rules.enchanted",
      topic: "help.enchanted",
      paragraphs: ["rules.enchanted.fight"],
      values: { to_win: layout.rules.dragons_to_win },
    },
  ],
  signs: ({ view }) => [
    view.enchanted && { order: 20, text: "key.enchanted", reach: 94, art: <EnchantedGlow /> },
    view.enchanted && { order: 20, text: "key.lair", reach: 30, art: <LairArt /> },
  ],
  announce: ({ kind }) => kind === "fought" && <Emblem name="fight" />,
};
