import type { View } from "../../../../protocol";
import { EmptyToken } from "../../../../shared/art";
import { line, oval, shape } from "../../../../shared/art/draw";
import { CREAM, INK, WOOD } from "../../../../shared/art/palette";
import { t } from "../../../../shared/text";
import type { Game } from "../../game";
import type { Scenario } from "../../scenario";
import { NumberConditions } from "./NumberConditions";

const awaitsNumber = ({ hexes }: View) => Object.values(hexes).some((land) => land.awaits_number);

/** Fog has a stack of numbers too, so a stack alone does not show that there is new land. */
const hasNewLand = ({ view, events }: Game) =>
  awaitsNumber(view) ||
  ("numbers" in view.piles && !("hexes" in view.piles)) ||
  events.some(({ kind }) => kind === "number_moved");

export const scenario: Scenario = {
  earnings: {
    number: [
      shape(oval(0, 0, 13), CREAM, WOOD.fill, 2),
      line("M-2-7L-4 7M4-7L2 7M-6-3H7M-7 3H6", INK, 2.2),
    ],
  },
  outlined: ({ view: { ask } }) => ask?.key === "move_number" && [String(ask.params.at)],
  decisionPanel: ({ decision }) => decision[0]?.key === "move_number" && <NumberConditions />,
  hexNotes: ({ view }, hex) => [view.hexes[hex]?.awaits_number && t("key.number")],
  // A map may have new land and no sea, so this does not leave `numbered` to another scenario.
  landBefore({ kind, source, at, number }, hex) {
    if (kind === "number_moved" && source === hex) return { number: Number(number) };
    return (kind === "number_moved" || kind === "numbered") && at === hex && { number: null };
  },
  topicAt: ({ view }, at) => view.hexes[at]?.awaits_number && "help.new_land",
  help: (game) => [
    hasNewLand(game) && { order: 70, title: "rules.new_land", topic: "help.new_land" },
  ],
  signs: ({ view }) => [
    awaitsNumber(view) && { order: 70, text: "key.number", reach: 36, art: <EmptyToken /> },
  ],
};
