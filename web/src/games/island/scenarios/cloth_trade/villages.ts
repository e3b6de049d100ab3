import type { Piece, View } from "../../../../protocol";
import { listText, t } from "../../../../shared/text";
import type { Game } from "../../game";

type Village = Piece & { number: number; cloth: number; partners: number[] };

export const isVillage = (piece: Piece): piece is Village => piece.kind === "village";

export const villagesOf = ({ pieces }: View) => pieces.filter(isVillage);

/** How a village stands, in a sentence or two. */
export function villageText({ nameOf }: Game, { number, cloth, partners }: Village) {
  const names = listText(partners.map(nameOf));
  return [
    t(cloth ? "cloth.village" : "cloth.village.empty", { number, cloth }),
    t("cloth.partners", { count: partners.length, names }),
  ].join(" ");
}

/** Why the game ended, if the cloth ran out. */
export function endingOf({ events }: Game) {
  const last = events.findLast((event) => event.kind === "cloth_ran_out");
  return last && t("end.cloth", { empty: last.empty, by: last.by });
}
