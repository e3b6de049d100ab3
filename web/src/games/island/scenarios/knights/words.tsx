import { PieceArt } from "../../../../shared/art";
import { total } from "../../../../shared/cards";
import { listText, t } from "../../../../shared/text";
import { isOpen } from "../../../../table/choices";
import type { Game } from "../../game";
import type { Scenario, Sign } from "../../scenario";
import { figureOf } from "./Figure";

const SECOND_CARDS: Record<string, string> = {
  forest: "paper",
  pasture: "cloth",
  mountains: "coin",
};

function signs({ view, seat: me }: Game): (Sign | false)[] {
  const seat = me ?? 0;
  const knight = (active: boolean, ready: boolean) =>
    figureOf({ kind: "knight", at: "", seat, active, ready });
  const toppled = <PieceArt kind="toppled_city" seat={seat} />;
  return [
    { order: 30, text: "key.knight.inactive", reach: 42, art: knight(false, false) },
    { order: 30, text: "key.knight.ready", reach: 42, art: knight(true, true) },
    { order: 30, text: "key.knight.fresh", reach: 42, art: knight(true, false) },
    view.pieces.some((piece) => piece.toppled) && {
      order: 30,
      text: "key.toppled",
      reach: 42,
      art: toppled,
    },
  ];
}

/** Its questions, explanations, hints and help. */
export const KNIGHTS_WORDS: Scenario = {
  wordings: () => ["knights"],
  askVariant({ events }) {
    const cause = events.findLast(({ kind }) => kind === "progress_played" || kind === "rolled");
    return cause?.kind === "progress_played" && cause.card;
  },
  question: ({ choices }) =>
    choices.some((each) => each.key === "alchemist" && isOpen(each)) && t("ask.roll.or_alchemist"),
  playerValues({ view }, seat) {
    const levels = view.pieces.flatMap((piece) => (piece.seat === seat && piece.level) || []);
    return {
      held: total(view.players[seat]?.progress ?? {}),
      levels: listText(levels.sort().map(String)),
    };
  },
  pieceValues: ({ level, active, ready, track }) => ({
    level: level ?? 0,
    state: ready ? "ready" : active ? "fresh" : "inactive",
    track: t(`track.${track}`),
  }),
  pieceNotes: ({ view }, { kind, active, defends, toppled }) => [
    defends === false ? t("explain.knight.abroad") : active && t("explain.knight.defends"),
    toppled && t("key.toppled"),
    (kind === "robber" || kind === "pirate") &&
      view.barbarians?.attacks === 0 &&
      t("barbarians.robber"),
  ],
  yieldNote: (terrain) =>
    terrain in SECOND_CARDS && t("explain.commodity", { good: t(`good.${SECOND_CARDS[terrain]}`) }),
  hint(action) {
    const [verb, , red, yellow] = action.split(" ");
    return verb === "set" && t("advice.set", { red, yellow });
  },
  help: () => [
    { order: 30, title: "rules.barbarians", topic: "help.barbarians" },
    { order: 40, title: "rules.knights", topic: "piece.knight" },
    { order: 50, title: "rules.progress", topic: "help.progress" },
  ],
  signs,
};
