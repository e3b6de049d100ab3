import type { CardsView } from "../../protocol";
import { cardsText, hasText, t } from "../../shared/text";
import { cardsIn } from "../../table/choices";
import type { TableContext } from "../../table/context";
import { say } from "./play";

/** A move as a hint says it. */
export function describeMove({ nameOf, view, seat }: TableContext<CardsView>, action: string) {
  const [verb, subject = "", , partner = ""] = action.split(" ");
  if (verb === "swap") {
    const other = ["deck", "market"].includes(partner) ? partner : "player";
    return t(`hint.cards.swap.${other}`, { count: Number(subject), name: nameOf(Number(partner)) });
  }
  if (subject === "for") {
    return t("hint.cards.build", { card: say(`name.${verb}`), cards: cardsText(cardsIn(action)) });
  }
  if (!hasText(`hint.cards.${verb}`)) {
    return say(`button.${verb}`, { count: view.players[seat ?? 0]?.draws });
  }
  return t(`hint.cards.${verb}`, { name: nameOf(Number(subject)), good: t(`good.${subject}`) });
}
